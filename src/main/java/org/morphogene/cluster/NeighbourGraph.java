package org.morphogene.cluster;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.morphogene.learn.Eigenvectors;

/** Each sample joined to its nearest neighbours, for partitioning by the normalised cut. */
final class NeighbourGraph {
  private static final int STEPS = 5;
  private static final int WALK = 4;

  /** Added to every eigenvalue, so that the most negative ones do not lead. */
  private static final float SHIFT = 0.5f;

  private final int[][] neighbours;
  private final float[][] weights;

  NeighbourGraph(Distances distances) {
    int n = distances.size();
    int count = Math.min(n - 1, Math.max(3, (int) Math.sqrt(n)));
    neighbours = new int[n][];
    int[] degrees = new int[n];
    for (int i = 0; i < n; i++) {
      neighbours[i] = nearest(distances.rows()[i], i, count);
      degrees[i] += count;
      for (int j : neighbours[i]) {
        degrees[j]++;
      }
    }
    weights = new float[n][count];
    for (int i = 0; i < n; i++) {
      for (int e = 0; e < count; e++) {
        weights[i][e] = (float) (1 / Math.sqrt((double) degrees[i] * degrees[neighbours[i][e]]));
      }
    }
  }

  /** The leading eigenvectors of the normalised adjacency matrix; k-means on k of them cuts it. */
  Points embedding(int dimensions, SplittableRandom random) {
    return new Points(
        Eigenvectors.leading(
                rows -> Arrays.stream(rows).map(this::walk).toArray(float[][]::new),
                neighbours.length,
                dimensions,
                STEPS,
                random)
            .vectors());
  }

  private float[] walk(float[] start) {
    float[] from = start;
    for (int step = 0; step < WALK; step++) {
      float[] to = new float[from.length];
      for (int i = 0; i < from.length; i++) {
        int[] ends = neighbours[i];
        float[] strengths = weights[i];
        float own = from[i];
        float sum = SHIFT * own;
        for (int e = 0; e < ends.length; e++) {
          sum += strengths[e] * from[ends[e]];
          to[ends[e]] += strengths[e] * own;
        }
        to[i] += sum;
      }
      from = to;
    }
    return from;
  }

  private static int[] nearest(float[] row, int self, int count) {
    int[] found = new int[count];
    float[] sorted = new float[count];
    Arrays.fill(sorted, Float.POSITIVE_INFINITY);
    for (int j = 0; j < row.length; j++) {
      if (row[j] < sorted[count - 1] && j != self) {
        int place = count - 1;
        for (; place > 0 && sorted[place - 1] > row[j]; place--) {
          sorted[place] = sorted[place - 1];
          found[place] = found[place - 1];
        }
        sorted[place] = row[j];
        found[place] = j;
      }
    }
    return found;
  }
}
