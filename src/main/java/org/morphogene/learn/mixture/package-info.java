/**
 * Gaussian mixtures. Start at {@link org.morphogene.learn.mixture.MixtureFitter}; the result, a
 * {@link org.morphogene.learn.mixture.GaussianMixture}, gives densities and posteriors.
 */
package org.morphogene.learn.mixture;
