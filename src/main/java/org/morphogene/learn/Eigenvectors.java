package org.morphogene.learn;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.EigenDecomposition;

/** Eigenvectors of a symmetric matrix, one a row and of length 1, by falling eigenvalue. */
public record Eigenvectors(float[][] vectors, double[] values) {
  /** Vectors beyond those asked for, which make the iteration converge faster. */
  private static final int SPARE = 5;

  /** All of them, in time n³. Reads the lower triangle only. */
  public static Eigenvectors all(float[][] matrix) {
    int n = matrix.length;
    double[][] square = new double[n][n];
    for (int i = 0; i < n; i++) {
      for (int j = 0; j <= i; j++) {
        square[i][j] = matrix[i][j];
        square[j][i] = matrix[i][j];
      }
    }
    var decomposition = new EigenDecomposition(new Array2DRowRealMatrix(square, false));
    float[][] vectors = new float[n][n];
    for (int i = 0; i < n; i++) {
      double[] vector = decomposition.getEigenvector(i).toArray();
      for (int j = 0; j < n; j++) {
        vectors[i][j] = (float) vector[j];
      }
    }
    return new Eigenvectors(vectors, decomposition.getRealEigenvalues());
  }

  /**
   * The first {@code count} of an n by n matrix with no negative eigenvalue, by subspace iteration.
   * Vectors whose eigenvalues nearly tie come out mixed.
   *
   * @param times multiplies each given row by the matrix
   */
  public static Eigenvectors leading(
      UnaryOperator<float[][]> times, int n, int count, int steps, SplittableRandom random) {
    float[][] basis = Matrices.gaussian(Math.min(n, count + SPARE), n, random);
    Matrices.orthonormalise(basis);
    for (int step = 0; step < steps; step++) {
      basis = times.apply(basis);
      Matrices.orthonormalise(basis);
    }
    Matrices.orthonormalise(basis);
    float[][] image = times.apply(basis);
    float[][] small = new float[basis.length][basis.length];
    for (int i = 0; i < basis.length; i++) {
      for (int j = 0; j <= i; j++) {
        small[i][j] = (float) Matrices.dot(basis[i], image[j]);
      }
    }
    Eigenvectors turn = all(small);
    int kept = Math.min(count, n);
    return new Eigenvectors(
        Matrices.multiply(Arrays.copyOf(turn.vectors, kept), basis),
        Arrays.copyOf(turn.values, kept));
  }
}
