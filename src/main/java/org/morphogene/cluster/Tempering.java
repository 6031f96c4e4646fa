package org.morphogene.cluster;

import org.morphogene.learn.Matrices;

/**
 * Halfway between Euclidean and correlation distance: each sample's distance from the mean is
 * replaced by its square root, so that outliers do not take clusters of their own.
 */
public final class Tempering {
  private Tempering() {}

  /** A tempered and centred copy of centred variables, one a row. */
  public static float[][] of(float[][] variables) {
    double[] factors = new double[variables[0].length];
    for (float[] variable : variables) {
      for (int i = 0; i < factors.length; i++) {
        factors[i] += variable[i] * variable[i];
      }
    }
    for (int i = 0; i < factors.length; i++) {
      factors[i] = factors[i] > 0 ? 1 / Math.sqrt(Math.sqrt(factors[i])) : 0;
    }
    float[][] tempered = new float[variables.length][factors.length];
    for (int v = 0; v < variables.length; v++) {
      for (int i = 0; i < factors.length; i++) {
        tempered[v][i] = (float) (variables[v][i] * factors[i]);
      }
      Matrices.centre(tempered[v]);
    }
    return tempered;
  }
}
