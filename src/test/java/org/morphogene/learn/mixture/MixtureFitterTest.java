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
