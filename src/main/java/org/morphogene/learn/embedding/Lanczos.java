package org.morphogene.learn.embedding;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.morphogene.core.Seeds;
import org.morphogene.learn.Matrices;
import org.morphogene.stats.Vectors;

/**
 * The eigenvectors of a symmetric operator with the largest eigenvalues, iterated until they are
 * exact. Manifolds have nearly equal eigenvalues, which a fixed number of steps would leave mixed.
 */
record Lanczos(double[][] vectors, double[] values) {
  private static final int MOST_STEPS = 500;
  private static final double TOLERANCE = 1e-6;

  static Lanczos of(float[][] matrix, int count) {
    UnaryOperator<double[]> times =
        vector -> Rows.doubles(Matrices.multiply(new float[][] {Rows.floats(vector)}, matrix)[0]);
    return of(times, matrix.length, count, List.of());
  }

  /** Leaves out the {@code known} eigenvectors, which must have length 1. */
  static Lanczos of(UnaryOperator<double[]> times, int size, int count, List<double[]> known) {
    return of(times, size, count, known, MOST_STEPS);
  }

  /** If the steps do not suffice, each value is lower than the true one. */
  static Lanczos of(
      UnaryOperator<double[]> times, int size, int count, List<double[]> known, int steps) {
    int most = Math.min(steps, size - known.size());
    SplittableRandom random = Seeds.stream(0);
    List<double[]> basis = new ArrayList<>(known);
    double[] diagonal = new double[most];
    double[] beside = new double[most];
    double[] next = fresh(size, basis, random);
    int check = Math.min(most, 2 * count + 10);
    for (int step = 0; ; step++) {
      double[] current = next;
      basis.add(current);
      next = times.apply(current);
      diagonal[step] = Vectors.dot(next, current);
      beside[step] = orthonormalise(next, basis);
      if (step + 1 == check) {
        var small =
            new EigenDecomposition(Arrays.copyOf(diagonal, check), Arrays.copyOf(beside, step));
        if (check == most || hasConverged(small, count, beside[step])) {
          return lifted(small, count, basis.subList(known.size(), basis.size()));
        }
        check = Math.min(most, check + 4 + check / 6);
      }
      if (beside[step] == 0) {
        next = fresh(size, basis, random);
      }
    }
  }

  private static boolean hasConverged(EigenDecomposition small, int count, double rest) {
    double[] values = small.getRealEigenvalues();
    for (int i = 0; i < count; i++) {
      double residual = Math.abs(rest * small.getEigenvector(i).getEntry(values.length - 1));
      if (residual > TOLERANCE * (Math.abs(values[i]) + TOLERANCE * values[0])) {
        return false;
      }
    }
    return true;
  }

  /** Each vector's largest entry is made positive, so that the signs are repeatable. */
  private static Lanczos lifted(EigenDecomposition small, int count, List<double[]> basis) {
    double[][] vectors = new double[count][basis.get(0).length];
    for (int i = 0; i < count; i++) {
      double[] vector = vectors[i];
      double[] weights = small.getEigenvector(i).toArray();
      for (int step = 0; step < weights.length; step++) {
        Rows.addScaled(vector, weights[step], basis.get(step));
      }
      int largest = Vectors.indexOfLargest(Arrays.stream(vector).map(Math::abs).toArray());
      vectors[i] = Rows.scaled(vector, Math.signum(vector[largest]));
    }
    return new Lanczos(vectors, Arrays.copyOf(small.getRealEigenvalues(), count));
  }

  private static double[] fresh(int size, List<double[]> basis, SplittableRandom random) {
    double[] vector = random.doubles(size, -1, 1).toArray();
    orthonormalise(vector, basis);
    return vector;
  }

  /** Returns the length that the basis leaves, or 0 if that is only rounding. */
  private static double orthonormalise(double[] vector, List<double[]> basis) {
    double before = Math.sqrt(Vectors.dot(vector, vector));
    for (int pass = 0; pass < 2; pass++) {
      for (double[] earlier : basis) {
        Rows.addScaled(vector, -Vectors.dot(vector, earlier), earlier);
      }
    }
    double length = Math.sqrt(Vectors.dot(vector, vector));
    Arrays.setAll(vector, i -> vector[i] / length);
    return length > 1e-12 * before ? length : 0;
  }
}
