package org.morphogene.cluster;

import java.util.SplittableRandom;
import org.morphogene.learn.Matrices;

/**
 * Simulated annealing of k clusters, none empty, on the distance 1 - agreement. It minimises the
 * sum over samples of the mean distance to the sample's own cluster.
 */
final class Annealing {
  private static final double HOTTEST = 0.15;
  private static final double COLDEST = 0.002;
  private static final int SWEEPS = 20;

  /** A move that loses more than this many temperatures is not worth a random number. */
  private static final double HOPELESS = 10;

  private final float[][] rows;
  private final int[] labels;
  private final int[] sizes;

  /** By cluster and sample, the summed agreement with the cluster's members. */
  private final float[][] pull;

  /** By cluster, the summed agreement of all ordered pairs of its members. */
  private final double[] inside;

  private Annealing(float[][] rows, int[] start, int k) {
    this.rows = rows;
    labels = start.clone();
    sizes = Labels.sizes(labels, k);
    pull = new float[k][rows.length];
    inside = new double[k];
    for (int i = 0; i < rows.length; i++) {
      Matrices.addScaled(pull[labels[i]], 1, rows[i]);
    }
    for (int i = 0; i < rows.length; i++) {
      inside[labels[i]] += pull[labels[i]][i];
    }
  }

  /** Starts from Ward's clusters. */
  static int[] cluster(Agreement agreement, int k, SplittableRandom random) {
    Distances distances = Distances.ofGram(agreement.rows());
    return improve(agreement, Dendrogram.of(distances, Linkage.WARD).cut(k), k, random);
  }

  /** The best partition met on the way down. */
  static int[] improve(Agreement agreement, int[] start, int k, SplittableRandom random) {
    var state = new Annealing(agreement.rows(), start, k);
    int[] best = start;
    double most = state.cohesion();
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      double temperature = HOTTEST * Math.pow(COLDEST / HOTTEST, sweep / (SWEEPS - 1.0));
      for (int sample = 0; sample < start.length; sample++) {
        state.tryMoves(sample, temperature, random);
      }
      if (state.cohesion() > most) {
        most = state.cohesion();
        best = state.labels.clone();
      }
    }
    return best;
  }

  private double cohesion() {
    double sum = 0;
    for (int cluster = 0; cluster < sizes.length; cluster++) {
      sum += inside[cluster] / sizes[cluster];
    }
    return sum;
  }

  private void tryMoves(int sample, double temperature, SplittableRandom random) {
    for (int to = 0; to < sizes.length; to++) {
      int from = labels[sample];
      if (to == from || sizes[from] == 1) {
        continue;
      }
      double left = inside[from] - 2 * pull[from][sample] + 1;
      double joined = inside[to] + 2 * pull[to][sample] + 1;
      double gain =
          left / (sizes[from] - 1)
              + joined / (sizes[to] + 1)
              - inside[from] / sizes[from]
              - inside[to] / sizes[to];
      if (gain > -HOPELESS * temperature && random.nextDouble() < Math.exp(gain / temperature)) {
        inside[from] = left;
        inside[to] = joined;
        sizes[from]--;
        sizes[to]++;
        labels[sample] = to;
        Matrices.addScaled(pull[from], -1, rows[sample]);
        Matrices.addScaled(pull[to], 1, rows[sample]);
      }
    }
  }
}
