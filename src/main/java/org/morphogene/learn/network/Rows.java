package org.morphogene.learn.network;

/**
 * The inner loops. HotSpot vectorises a loop only if its body is this small and every array has the
 * same index, so callers copy shifted rows into place first. Each element goes through the same
 * operations in the same order wherever it lies, which keeps results independent of tiling.
 */
final class Rows {
  /** How many rows {@link #addWeighted} takes at once. */
  static final int GROUP = 4;

  private static final int FLOATS_PER_CACHE_LINE = 16;
  private static final int HEADER_FLOATS = 4;

  private Rows() {}

  /**
   * Rows of at least this length that fill whole cache lines. Allocated back to back they share one
   * alignment, which makes vector loops over them half as fast again.
   */
  static float[][] aligned(int count, int length) {
    int lines = (length + HEADER_FLOATS + FLOATS_PER_CACHE_LINE - 1) / FLOATS_PER_CACHE_LINE;
    return new float[count][lines * FLOATS_PER_CACHE_LINE - HEADER_FLOATS];
  }

  /** Adds {@code rows[first + k] * weights[at + k]} to {@code sum}, for k = 0..3. */
  static void addWeighted(
      float[] sum, float[][] rows, int first, float[] weights, int at, int length) {
    float[] a = rows[first];
    float[] b = rows[first + 1];
    float[] c = rows[first + 2];
    float[] d = rows[first + 3];
    float p = weights[at];
    float q = weights[at + 1];
    float r = weights[at + 2];
    float s = weights[at + 3];
    for (int i = 0; i < length; i++) {
      sum[i] += (a[i] * p + b[i] * q) + (c[i] * r + d[i] * s);
    }
  }

  static void add(float[] sum, float[] row, int length) {
    for (int i = 0; i < length; i++) {
      sum[i] += row[i];
    }
  }

  static void rectify(float[] row, int length) {
    for (int i = 0; i < length; i++) {
      row[i] = Math.max(row[i], 0f);
    }
  }

  /** Zeroes the gradient wherever the rectified output is zero. */
  static void gate(float[] gradient, float[] output) {
    for (int i = 0; i < gradient.length; i++) {
      gradient[i] *= Math.min(output[i] * Float.MAX_VALUE, 1f);
    }
  }

  static float total(float[] row) {
    float total = 0;
    for (float value : row) {
      total += value;
    }
    return total;
  }
}
