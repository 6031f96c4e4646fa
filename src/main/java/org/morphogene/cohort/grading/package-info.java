/** Classifiers on feature tables, their validation, and what their calls add up to on a slide. */
package org.morphogene.cohort.grading;
