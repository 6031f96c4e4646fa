/**
 * Tables with a row for each image, region or sample, and the patients and labels that go with
 * them. Start at {@link org.morphogene.cohort.FeatureTable}.
 */
package org.morphogene.cohort;
