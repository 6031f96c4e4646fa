package org.morphogene.stats.survival;

import org.morphogene.stats.PValues;

/** A test's statistic, degrees of freedom and p-value. With no degrees, the others are NaN. */
public record ChiSquared(double chi2, int df, double p) {
  static ChiSquared of(double statistic, int degrees) {
    return degrees == 0
        ? new ChiSquared(Double.NaN, 0, Double.NaN)
        : new ChiSquared(statistic, degrees, PValues.chiSquared(statistic, degrees));
  }
}
