package org.morphogene.stats.survival;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.morphogene.stats.Vectors;

/**
 * The inverse of an information matrix. A term that adds nothing to those before it is dropped (its
 * row and column are 0), which a library's pseudo-inverse would spread over all terms.
 */
final class Information {
  private static final double NOTHING = 1e-12;

  final double[][] inverse;

  /** {@code scale} is the size of a well-determined diagonal entry. */
  Information(double[][] matrix, double scale) {
    int size = matrix.length;
    inverse = Arrays.stream(matrix).map(double[]::clone).toArray(double[][]::new);
    for (int k = 0; k < size; k++) {
      double pivot = inverse[k][k];
      boolean dropped = !(pivot > NOTHING * scale);
      double[] row = inverse[k];
      row[k] = 1;
      for (int j = 0; j < size; j++) {
        row[j] = dropped ? 0 : row[j] / pivot;
      }
      for (int i = 0; i < size; i++) {
        if (i != k) {
          double factor = inverse[i][k];
          inverse[i][k] = 0;
          for (int j = 0; j < size; j++) {
            inverse[i][j] -= factor * row[j];
          }
        }
      }
    }
  }

  boolean keeps(int term) {
    return inverse[term][term] > 0;
  }

  double[] solve(double[] score) {
    return Arrays.stream(inverse).mapToDouble(row -> Vectors.dot(row, score)).toArray();
  }

  /** The score test of the terms from {@code first} on; the score of those before must be 0. */
  ChiSquared scoreTest(double[] score, int first) {
    long degrees = IntStream.range(first, score.length).filter(this::keeps).count();
    return ChiSquared.of(Vectors.dot(score, solve(score)), (int) degrees);
  }
}
