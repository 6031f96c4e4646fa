/**
 * How nuclei are arranged, from their centres alone: the graph features of Basavanhally et al.
 * (2010) and the measures of lymphocytic infiltration. Start at {@link
 * org.morphogene.histology.architecture.Architecture}.
 */
package org.morphogene.histology.architecture;
