package org.morphogene.learn.mixture;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.math3.distribution.MultivariateNormalDistribution;
import org.apache.commons.math3.linear.DiagonalMatrix;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.special.Gamma;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MixtureFitterTest {
  /** Row i belongs to group i % 3. */
  private static double[][] threeGroups(int count) {
    Random random = new Random(1);
    double[][] rows = new double[count][3];
    for (int i = 0; i < count; i++) {
      for (int j = 0; j < 3; j++) {
        rows[i][j] = 100 + random.nextGaussian() + (i % 3 == j ? 9 : 0);
      }
    }
    return rows;
  }

  @ParameterizedTest
  @EnumSource(Covariance.class)
  void findsThePlantedGroupsAndTheirNumber(Covariance covariance) {
    double[][] rows = threeGroups(600);
    MixtureFit fit = new MixtureFitter(covariance, 4, 1).fitByBic(rows, 4);
    int[] labels = fit.mixture().labels(rows);
    assertEquals(3, fit.mixture().size());
    assertNotEquals(labels[0], labels[1]);
    for (int i = 3; i < rows.length; i++) {
      assertEquals(labels[i % 3], labels[i]);
    }
    assertEquals(
        Arrays.stream(rows).mapToDouble(fit.mixture()::logDensity).sum(),
        fit.logLikelihood(),
        1e-7);
  }

  @ParameterizedTest
  @EnumSource(Covariance.class)
  void variationalBayesFindsTheNumberOfGroups(Covariance covariance) {
    MixtureFitter fitter = new MixtureFitter(covariance, 4, 1);
    double[][] rows = threeGroups(240);
    double[][] one = new double[80][];
    Arrays.setAll(one, i -> rows[3 * i]);
    assertEquals(3, fitter.fitByVariationalBayes(rows, 4).mixture().size());
    assertEquals(1, fitter.fitByVariationalBayes(one, 4).mixture().size());
  }

  /** With one component the bound is the exact evidence, which has a closed form. */
  @ParameterizedTest
  @EnumSource(names = {"SPHERICAL", "DIAGONAL", "FULL"})
  void variationalBoundIsExactForOneComponent(Covariance covariance) {
    int n = 30;
    double[][] rows = threeGroups(n);
    RealMatrix spread =
        new org.apache.commons.math3.stat.correlation.Covariance(rows, false).getCovarianceMatrix();
    double[] variances = {spread.getEntry(0, 0), spread.getEntry(1, 1), spread.getEntry(2, 2)};
    RealMatrix prior = new DiagonalMatrix(variances);
    double logDeterminant =
        Math.log(new LUDecomposition(spread.scalarMultiply(n).add(prior)).getDeterminant());
    double share = VariationalPosterior.MEAN_PRIOR / (VariationalPosterior.MEAN_PRIOR + n);
    double exact = 1.5 * (Math.log(share) - n * Math.log(Math.PI));
    for (int j = 0; j < 3; j++) {
      double v = variances[j];
      double mean = spread.getTrace() / 3;
      exact +=
          switch (covariance.shape()) {
            case SPHERICAL ->
                wishart(3, 3 * n, Math.log(mean), Math.log(mean * (3 * n + 1)), 0) / 3;
            case DIAGONAL -> wishart(3, n, Math.log(v), Math.log(v * (n + 1)), 0);
            case FULL -> wishart(5, n, Math.log(v), logDeterminant / 3, j);
          };
    }
    MixtureFit fit = new MixtureFitter(covariance, 1, 1).fit(rows, 1);
    assertEquals(exact, MixtureFitter.logEvidence(rows, fit), 1e-6);
  }

  private static double wishart(double prior, int n, double logBefore, double logAfter, int j) {
    return Gamma.logGamma((prior + n - j) / 2)
        - Gamma.logGamma((prior - j) / 2)
        + prior / 2 * logBefore
        - (prior + n) / 2 * logAfter;
  }

  @Test
  void densityAndMarginalAgreeWithCommonsMath() {
    double[][] covariance = {{2, 0.5, -0.3}, {0.5, 1, 0.2}, {-0.3, 0.2, 3}};
    Gaussian gaussian = Gaussian.full(new double[] {1, 2, 3}, covariance);
    double[] point = {0.3, 2.5, -1};
    assertEquals(
        Math.log(new MultivariateNormalDistribution(gaussian.mean(), covariance).density(point)),
        gaussian.logDensity(point),
        1e-12);
    var outer =
        new MultivariateNormalDistribution(
            new double[] {1, 3}, new double[][] {{2, -0.3}, {-0.3, 3}});
    assertEquals(
        Math.log(outer.density(new double[] {0.3, -1})),
        gaussian.logDensity(new double[] {0.3, Double.NaN, -1}),
        1e-12);
  }

  @Test
  void labelledGroupsKeepTheirOrder() {
    double[][] rows = threeGroups(3000);
    int[] labels = new int[rows.length];
    Arrays.setAll(labels, i -> i % 3);
    assertArrayEquals(labels, MixtureFitter.estimate(rows, labels, Covariance.FULL).labels(rows));
  }

  @Property(tries = 200, seed = "1")
  void tinyTiedDataGiveFinitePosteriors(
      @ForAll Covariance covariance,
      @ForAll @IntRange(min = 1, max = 30) int count,
      @ForAll @IntRange(min = 1, max = 8) int dimensions,
      @ForAll @IntRange(min = 1, max = 4) int components,
      @ForAll long seed) {
    Random random = new Random(seed);
    double[][] rows = new double[count][dimensions];
    for (double[] row : rows) {
      Arrays.setAll(row, j -> j == 1 ? 0.1 : j == 2 ? 2 * row[0] : random.nextInt(3));
    }
    MixtureFit fit = new MixtureFitter(covariance, 2, seed).fit(rows, components);
    assertTrue(Double.isFinite(fit.logLikelihood()));
    assertEquals(1, Arrays.stream(fit.mixture().posteriors(rows[0])).sum(), 1e-12);
  }
}
