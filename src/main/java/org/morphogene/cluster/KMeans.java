package org.morphogene.cluster;

import java.util.SplittableRandom;
import org.morphogene.learn.Matrices;

/** Lloyd's k-means from greedy k-means++ starts. */
final class KMeans {
  private static final int MOST_STEPS = 20;
  private static final int CANDIDATES = 3;

  /** The share of the samples that may still be moving at the end. */
  private static final double SETTLED = 0.01;

  private KMeans() {}

  /** The tightest partition of several starts. */
  static int[] cluster(Points points, int k, int starts, SplittableRandom random) {
    int[] best = {};
    double most = -1;
    for (int start = 0; start < starts; start++) {
      int[] labels = settle(points, spreadCentres(points, k, random));
      double between = points.squaresBetween(labels, k);
      if (between > most) {
        most = between;
        best = labels;
      }
    }
    return best;
  }

  private static int[] settle(Points points, float[][] centres) {
    int k = centres.length;
    int[] labels = points.nearest(centres);
    float[][] sums = points.sums(labels, k);
    for (int step = 0; step < MOST_STEPS; step++) {
      int[] sizes = Labels.sizes(labels, k);
      for (int c = 0; c < k; c++) {
        if (sizes[c] > 0) {
          centres[c] = sums[c].clone();
          Matrices.scale(centres[c], 1.0 / sizes[c]);
        }
      }
      int[] before = labels;
      labels = points.nearest(centres);
      if (points.move(sums, before, labels) < SETTLED * labels.length) {
        break;
      }
    }
    return labels;
  }

  /** Samples drawn far from those before them; of a few draws, the one that serves most. */
  static float[][] spreadCentres(Points points, int k, SplittableRandom random) {
    int n = points.size();
    float[][] centres = new float[k][];
    centres[0] = points.point(random.nextInt(n));
    float[] least = new float[n];
    points.squaredDistances(centres[0], least);
    double total = keepLeast(least, least);
    for (int c = 1; c < k; c++) {
      float[] best = least;
      double bestTotal = Double.POSITIVE_INFINITY;
      for (int candidate = 0; candidate < CANDIDATES; candidate++) {
        float[] centre = points.point(sampleAt(least, random.nextDouble() * total));
        float[] squares = new float[n];
        points.squaredDistances(centre, squares);
        double sum = keepLeast(squares, least);
        if (sum < bestTotal) {
          bestTotal = sum;
          best = squares;
          centres[c] = centre;
        }
      }
      least = best;
      total = bestTotal;
    }
    return centres;
  }

  private static double keepLeast(float[] values, float[] others) {
    double sum = 0;
    for (int i = 0; i < values.length; i++) {
      values[i] = Math.min(values[i], others[i]);
      sum += values[i];
    }
    return sum;
  }

  private static int sampleAt(float[] weights, double runningSum) {
    int sample = 0;
    for (double sum = weights[0]; sum <= runningSum && sample < weights.length - 1; ) {
      sum += weights[++sample];
    }
    return sample;
  }
}
