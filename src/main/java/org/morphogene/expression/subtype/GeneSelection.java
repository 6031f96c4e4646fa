package org.morphogene.expression.subtype;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.morphogene.cluster.Draws;
import org.morphogene.core.Seeds;
import org.morphogene.learn.Matrices;
import org.morphogene.learn.Pca;
import org.morphogene.stats.Ranks;

/**
 * Keeps the genes that carry the principal components. A gene's score is its variance along the
 * components that hold 85% of all variance: the sum of its squared coefficients in them, each
 * weighted by the component's eigenvalue.
 */
final class GeneSelection {
  private static final double VARIANCE = 0.85;
  private static final int FEWEST_GENES = 200;

  /** More samples than this hardly change the scores, and cost their number cubed. */
  private static final int MOST_SAMPLES = 500;

  private static final int STREAM = 6;

  private GeneSelection() {}

  /** The rows to keep, in order. The rows of {@code genes} have mean 0. */
  static int[] of(float[][] genes, double share, long seed) {
    int[] varying =
        IntStream.range(0, genes.length)
            .filter(g -> Matrices.dot(genes[g], genes[g]) > 0)
            .toArray();
    int wanted = Math.max(FEWEST_GENES, (int) Math.round(share * varying.length));
    if (wanted >= varying.length) {
      return varying;
    }
    int n = genes[0].length;
    float[][] scored = Arrays.stream(varying).mapToObj(g -> genes[g]).toArray(float[][]::new);
    if (n > MOST_SAMPLES) {
      scored = Matrices.pick(scored, Draws.distinct(MOST_SAMPLES, n, Seeds.stream(seed, STREAM)));
      Arrays.stream(scored).forEach(Matrices::centre);
    }
    double[] scores = Pca.of(scored, MOST_SAMPLES).covering(VARIANCE).explainedSquares(scored);
    return Arrays.stream(Ranks.order(scores))
        .skip((long) varying.length - wanted)
        .map(rank -> varying[rank])
        .sorted()
        .toArray();
  }
}
