package org.morphogene.cluster;

import java.util.Arrays;
import org.morphogene.learn.Matrices;

/** Samples as coordinates, one row per dimension, so that loops run along the samples. */
record Points(float[][] columns) {
  /** Room for {@link Ensemble#MOST_CLUSTERS}. */
  private static final int CENTRE_BITS = 63;

  int size() {
    return columns[0].length;
  }

  int dimensions() {
    return columns.length;
  }

  /** The first dimensions, or all if there are no more. */
  Points first(int dimensions) {
    return new Points(Arrays.copyOf(columns, Math.min(dimensions, columns.length)));
  }

  float[] point(int sample) {
    float[] point = new float[columns.length];
    for (int d = 0; d < point.length; d++) {
      point[d] = columns[d][sample];
    }
    return point;
  }

  /** One row per sample. */
  double[][] rows() {
    double[][] rows = new double[size()][columns.length];
    for (int d = 0; d < columns.length; d++) {
      for (int i = 0; i < rows.length; i++) {
        rows[i][d] = columns[d][i];
      }
    }
    return rows;
  }

  void squaredDistances(float[] centre, float[] out) {
    Arrays.fill(out, 0);
    int d = 0;
    for (; d + 3 < columns.length; d += 4) {
      addFourSquares(out, centre, d);
    }
    for (; d < columns.length; d++) {
      addSquares(out, columns[d], centre[d]);
    }
  }

  /**
   * The bits of a distance sort as it does. With the centre's number in the last of them, one
   * minimum finds both, and no branch is mispredicted.
   */
  int[] nearest(float[][] centres) {
    int[] least = new int[size()];
    float[] squares = new float[least.length];
    Arrays.fill(least, Integer.MAX_VALUE);
    for (int c = 0; c < centres.length; c++) {
      squaredDistances(centres[c], squares);
      for (int i = 0; i < least.length; i++) {
        least[i] = Math.min(least[i], (Float.floatToRawIntBits(squares[i]) & ~CENTRE_BITS) | c);
      }
    }
    for (int i = 0; i < least.length; i++) {
      least[i] &= CENTRE_BITS;
    }
    return least;
  }

  /** The sum of each cluster's points. */
  float[][] sums(int[] labels, int k) {
    float[][] sums = new float[k][columns.length];
    for (int i = 0; i < labels.length; i++) {
      float[] sum = sums[labels[i]];
      for (int d = 0; d < sum.length; d++) {
        sum[d] += columns[d][i];
      }
    }
    return sums;
  }

  /** Brings the clusters' sums up to date with new labels; returns how many samples moved. */
  int move(float[][] sums, int[] from, int[] to) {
    int moved = 0;
    for (int i = 0; i < from.length; i++) {
      if (from[i] != to[i]) {
        moved++;
        for (int d = 0; d < columns.length; d++) {
          sums[from[i]][d] -= columns[d][i];
          sums[to[i]][d] += columns[d][i];
        }
      }
    }
    return moved;
  }

  /** The sum of squares about the origin that the clusters' means account for. */
  double squaresBetween(int[] labels, int k) {
    int[] sizes = Labels.sizes(labels, k);
    float[][] sums = sums(labels, k);
    double squares = 0;
    for (int c = 0; c < k; c++) {
      squares += Matrices.dot(sums[c], sums[c]) / Math.max(1, sizes[c]);
    }
    return squares;
  }

  private void addFourSquares(float[] sum, float[] centre, int first) {
    float[] a = columns[first];
    float[] b = columns[first + 1];
    float[] c = columns[first + 2];
    float[] d = columns[first + 3];
    float ca = centre[first];
    float cb = centre[first + 1];
    float cc = centre[first + 2];
    float cd = centre[first + 3];
    for (int i = 0; i < sum.length; i++) {
      float ga = a[i] - ca;
      float gb = b[i] - cb;
      float gc = c[i] - cc;
      float gd = d[i] - cd;
      sum[i] += ga * ga + gb * gb + gc * gc + gd * gd;
    }
  }

  private static void addSquares(float[] sum, float[] values, float centre) {
    for (int i = 0; i < sum.length; i++) {
      float gap = values[i] - centre;
      sum[i] += gap * gap;
    }
  }
}
