package org.morphogene.stats;

import java.util.Arrays;
import org.apache.commons.math3.special.Beta;
import org.apache.commons.math3.special.Gamma;

/** Tail probabilities that stay accurate when tiny, and their adjustment for many tests. */
public final class PValues {
  private PValues() {}

  public static double chiSquared(double statistic, int degrees) {
    if (statistic == Double.POSITIVE_INFINITY) {
      return 0;
    }
    return Gamma.regularizedGammaQ(degrees / 2.0, Math.max(0, statistic) / 2);
  }

  /** Two-sided. */
  public static double normal(double z) {
    return chiSquared(z * z, 1);
  }

  /** Two-sided. */
  public static double student(double t, double degrees) {
    return Beta.regularizedBeta(degrees / (degrees + t * t), degrees / 2, 0.5);
  }

  /** Benjamini and Hochberg's false discovery rates. NaN stays NaN and is not counted as a test. */
  public static double[] fdr(double[] pValues) {
    int[] order = Ranks.order(pValues);
    int tests = Summaries.known(pValues).length;
    double[] rates = new double[pValues.length];
    Arrays.fill(rates, Double.NaN);
    double smallest = 1;
    for (int rank = tests; rank >= 1; rank--) {
      smallest = Math.min(smallest, pValues[order[rank - 1]] * tests / rank);
      rates[order[rank - 1]] = smallest;
    }
    return rates;
  }
}
