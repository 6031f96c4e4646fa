package org.morphogene.cluster;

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

  public int size() {
    return rows.length;
  }

  Distances among(int[] samples) {
    float[][] picked = new float[samples.length][samples.length];
    for (int i = 0; i < samples.length; i++) {
      float[] from = rows[samples[i]];
      float[] to = picked[i];
      for (int j = 0; j < samples.length; j++) {
        to[j] = from[samples[j]];
      }
    }
    return new Distances(picked);
  }
}
