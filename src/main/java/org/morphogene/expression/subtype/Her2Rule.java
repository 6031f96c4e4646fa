package org.morphogene.expression.subtype;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.morphogene.expression.ExpressionMatrix;
import org.morphogene.learn.mixture.Covariance;
import org.morphogene.learn.mixture.Gaussian;
import org.morphogene.learn.mixture.GaussianMixture;
import org.morphogene.learn.mixture.MixtureFitter;

/** HER2 amplification from expression: at least three of the amplicon's four genes are high. */
public record Her2Rule(List<Cutoff> cutoffs) {
  public static final List<String> GENES = List.of("ERBB2", "GRB7", "STARD3", "MED1");

  private static final int NEEDED = 3;
  private static final int STARTS = 10;
  private static final double OUTLYING_SDS = 2;

  /** A gene is high above this log2 value. */
  public record Cutoff(String gene, double above) {}

  /** From a mixture of two Gaussians for each gene; empty with fewer than three of the genes. */
  public static Optional<Her2Rule> fit(ExpressionMatrix cohort, long seed) {
    List<Cutoff> cutoffs =
        GENES.stream()
            .flatMap(gene -> cohort.find(gene).stream().boxed())
            .map(row -> new Cutoff(cohort.genes().get(row), cutoff(cohort.values()[row], seed)))
            .toList();
    return cutoffs.size() < NEEDED ? Optional.empty() : Optional.of(new Her2Rule(cutoffs));
  }

  /** Empty if the sample has values for fewer than three of the genes. */
  public Optional<Boolean> isAmplified(ExpressionMatrix matrix, int sample) {
    int known = 0;
    int high = 0;
    for (Cutoff cutoff : cutoffs) {
      int row = matrix.find(cutoff.gene).orElse(-1);
      double value = row < 0 ? Double.NaN : matrix.values()[row][sample];
      known += Double.isNaN(value) ? 0 : 1;
      high += value > cutoff.above ? 1 : 0;
    }
    return known < NEEDED ? Optional.empty() : Optional.of(high >= NEEDED);
  }

  /**
   * Where two components with one variance are equally likely. If BIC prefers a single component,
   * only its outliers are high, so that a cohort without amplification is not cut in half.
   */
  private static double cutoff(double[] values, long seed) {
    double[][] rows =
        Arrays.stream(values).mapToObj(v -> new double[] {v}).toArray(double[][]::new);
    GaussianMixture mixture =
        new MixtureFitter(Covariance.SHARED_SPHERICAL, STARTS, seed).fitByBic(rows, 2).mixture();
    Gaussian first = mixture.components().get(0);
    if (mixture.size() == 1) {
      return first.mean(0) + OUTLYING_SDS * Math.sqrt(first.variance(0));
    }
    double step = mixture.components().get(1).mean(0) - first.mean(0);
    double logOdds = Math.log(mixture.weight(0) / mixture.weight(1));
    return first.mean(0) + step / 2 + first.variance(0) * logOdds / step;
  }
}
