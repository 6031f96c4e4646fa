package org.morphogene.cluster;

import java.util.Arrays;
import org.morphogene.learn.Matrices;

/** A symmetric matrix of distances, stored in full so that any row can be scanned. */
public record Distances(float[][] rows) {

  /** Between the rows of {@code points}. */
  public static Distances euclidean(double[][] points) {
    int n = points.length;
    float[][] rows = new float[n][n];
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < i; j++) {
        double sum = 0;
        for (int d = 0; d < points[i].length; d++) {
          double step = points[i][d] - points[j][d];
          sum += step * step;
        }
        rows[i][j] = (float) Math.sqrt(sum);
        rows[j][i] = rows[i][j];
      }
    }
    return new Distances(rows);
  }

  /** Euclidean distances from inner products. */
  static Distances ofGram(float[][] gram) {
    int n = gram.length;
    float[] squares = new float[n];
    for (int i = 0; i < n; i++) {
      squares[i] = gram[i][i];
    }
    float[][] rows = new float[n][n];
    for (int i = 0; i < n; i++) {
      float[] products = gram[i];
      float[] row = rows[i];
      float own = squares[i];
      for (int j = 0; j < n; j++) {
        row[j] = (float) Math.sqrt(Math.max(0, own + squares[j] - 2 * products[j]));
      }
    }
    return new Distances(rows);
  }

  public int size() {
    return rows.length;
  }

  Distances among(int[] samples) {
    float[][] picked = new float[samples.length][];
    Arrays.setAll(picked, i -> Matrices.pick(rows[samples[i]], samples));
    return new Distances(picked);
  }
}
