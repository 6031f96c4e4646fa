package org.morphogene.learn.embedding;

import java.util.Arrays;

/**
 * Cholesky's method for a symmetric matrix whose entries lie near the diagonal. Rows are taken in
 * panels, which share the columns that they store, so that the inner loop vectorises.
 */
final class Envelope {
  private static final int PANEL = 32;

  /** Row i holds the upper triangle up to its panel's last column; the rest stays 0. */
  private final double[][] rows;

  /** A full matrix. */
  Envelope(int size) {
    rows = new double[size][size];
  }

  private Envelope(double[][] rows) {
    this.rows = rows;
  }

  /** With room for an entry between any two members of one group. There is a group for each row. */
  static Envelope holding(int[][] groups) {
    int[] ends = new int[(groups.length + PANEL - 1) / PANEL];
    for (int[] group : groups) {
      int end = Arrays.stream(group).max().orElseThrow() + 1;
      Arrays.stream(group).forEach(row -> ends[row / PANEL] = Math.max(ends[row / PANEL], end));
    }
    Arrays.parallelPrefix(ends, Math::max);
    double[][] rows = new double[groups.length][];
    Arrays.setAll(rows, row -> new double[ends[row / PANEL]]);
    return new Envelope(rows);
  }

  void add(int row, int laterColumn, double value) {
    rows[row][laterColumn] += value;
  }

  /** Adds the shift to the diagonal, and replaces the matrix by its upper triangular root. */
  void factorise(double shift) {
    for (int from = 0; from < rows.length; from += PANEL) {
      int to = Math.min(rows.length, from + PANEL);
      for (int i = from; i < to; i++) {
        double[] row = rows[i];
        eliminate(i, from, i);
        double root = Math.sqrt(Math.max(row[i], 0) + shift);
        for (int j = i + 1; j < row.length; j++) {
          row[j] /= root;
        }
        row[i] = root;
      }
      for (int i = to; i < rows[from].length; i++) {
        eliminate(i, from, to);
      }
    }
  }

  private void eliminate(int i, int from, int to) {
    int k = from;
    for (; k + 3 < to; k += 4) {
      subtractFour(rows[i], i, rows[k], rows[k + 1], rows[k + 2], rows[k + 3]);
    }
    for (; k < to; k++) {
      subtract(rows[i], i, rows[k][i], rows[k]);
    }
  }

  private static void subtractFour(
      double[] row, int i, double[] a, double[] b, double[] c, double[] d) {
    double wa = a[i];
    double wb = b[i];
    double wc = c[i];
    double wd = d[i];
    if (wa == 0 && wb == 0 && wc == 0 && wd == 0) {
      return;
    }
    for (int j = i; j < a.length; j++) {
      row[j] -= wa * a[j] + wb * b[j] + wc * c[j] + wd * d[j];
    }
  }

  private static void subtract(double[] row, int from, double factor, double[] other) {
    for (int j = from; j < other.length; j++) {
      row[j] -= factor * other[j];
    }
  }

  /** The factorised matrix's inverse times a vector. */
  double[] solve(double[] vector) {
    double[] x = vector.clone();
    for (int i = 0; i < rows.length; i++) {
      x[i] /= rows[i][i];
      subtract(x, i + 1, x[i], rows[i]);
    }
    for (int i = rows.length - 1; i >= 0; i--) {
      double[] row = rows[i];
      double sum = x[i];
      for (int j = i + 1; j < row.length; j++) {
        sum -= row[j] * x[j];
      }
      x[i] = sum / row[i];
    }
    return x;
  }
}
