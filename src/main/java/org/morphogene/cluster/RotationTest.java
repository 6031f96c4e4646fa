package org.morphogene.cluster;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.morphogene.core.Seeds;
import org.morphogene.core.Work;
import org.morphogene.learn.Matrices;
import org.morphogene.learn.Pca;
import org.morphogene.stats.Summaries;

/**
 * Tests the data against one Gaussian cloud. Mixing the samples by a random rotation keeps every
 * covariance between variables and destroys any groups; a Gaussian cloud is as likely as each of
 * its rotations, so the test is exact. The data and their rotations are judged by how tight their
 * k-means clusters are on the first k principal components.
 *
 * @param p for all k together
 * @param gaps for k = 2, 3, ...: the log of the rotations' spread within clusters over the data's
 * @param z the gaps in standard deviations of the rotations
 */
public record RotationTest(double p, double[] gaps, double[] z) {
  public static final int ROTATIONS = 199;

  private static final int LEAST_COMPONENTS = 10;
  private static final int STARTS = 3;
  private static final int STREAM = 5;

  /** The least share of the variance within clusters that rounding lets us tell from none. */
  private static final double TIGHTEST = 1e-5;

  /** The variables are rows with mean 0. */
  public static RotationTest of(float[][] variables, int maxK, long seed, Work work) {
    Pca pca = Pca.of(variables, Math.max(LEAST_COMPONENTS, maxK));
    List<double[]> spreads =
        work.map(
            "Testing against one cloud",
            ROTATIONS + 1,
            round -> {
              SplittableRandom random = Seeds.stream(seed, STREAM, round);
              return logSpreads(round == 0 ? pca : rotated(pca, random), maxK, random);
            });
    double[] gaps = new double[maxK - 1];
    double[] z = new double[maxK - 1];
    double[] extremes = new double[spreads.size()];
    Arrays.fill(extremes, Double.NEGATIVE_INFINITY);
    for (int k = 2; k <= maxK; k++) {
      int index = k - 2;
      double[] all = spreads.stream().mapToDouble(spread -> spread[index]).toArray();
      double[] rotations = Arrays.copyOfRange(all, 1, all.length);
      gaps[index] = Summaries.mean(rotations) - all[0];
      z[index] = gaps[index] / (Summaries.sd(rotations) + TIGHTEST);
      // Standardised with the data among the rotations, so that all are treated alike.
      double mean = Summaries.mean(all);
      double sd = Summaries.sd(all) + TIGHTEST;
      Arrays.setAll(extremes, round -> Math.max(extremes[round], (mean - all[round]) / sd));
    }
    long asTight = Arrays.stream(extremes).filter(extreme -> extreme >= extremes[0]).count();
    return new RotationTest(asTight / (double) extremes.length, gaps, z);
  }

  private static Pca rotated(Pca pca, SplittableRandom random) {
    float[][] axes = Matrices.gaussian(pca.components(), pca.axes()[0].length, random);
    Arrays.stream(axes).forEach(Matrices::centre);
    Matrices.orthonormalise(axes);
    return new Pca(axes, pca.squares(), pca.totalSquares());
  }

  private static double[] logSpreads(Pca pca, int maxK, SplittableRandom random) {
    Points all = new Points(Tempering.of(pca.scores()));
    double[] spreads = new double[maxK - 1];
    for (int k = 2; k <= maxK; k++) {
      Points points = all.first(k);
      double total = Arrays.stream(points.columns()).mapToDouble(c -> Matrices.dot(c, c)).sum();
      double between = points.squaresBetween(KMeans.cluster(points, k, STARTS, random), k);
      spreads[k - 2] = Math.log(Math.max(TIGHTEST, 1 - between / total));
    }
    return spreads;
  }
}
