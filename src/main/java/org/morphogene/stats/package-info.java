/** Summaries, correlations, tests and folds on plain arrays. NaN marks a missing value. */
package org.morphogene.stats;
