/** Continuous scores, and the cut-offs that turn them into grades: infiltration and image risk. */
package org.morphogene.cohort.score;
