/**
 * Clustering of plain arrays: single methods such as {@link org.morphogene.cluster.Pam}, and their
 * consensus over resampled data. Labels count from 0.
 */
package org.morphogene.cluster;
