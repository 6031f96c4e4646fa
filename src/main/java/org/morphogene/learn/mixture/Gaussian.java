package org.morphogene.learn.mixture;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.CholeskyDecomposition;

/** A normal distribution in any number of dimensions. Immutable. */
public final class Gaussian {
  private static final double LOG_TWO_PI = Math.log(2 * Math.PI);

  private final double[] mean;

  // Row j of these lower triangles ends on the diagonal; a diagonal matrix has rows of length 1.
  private final double[][] covariance;
  private final double[][] whitening;
  private final double logPeak;

  private Gaussian(double[] mean, double[][] covariance, double[][] whitening) {
    this.mean = mean.clone();
    this.covariance = covariance;
    this.whitening = whitening;
    double sum = -0.5 * mean.length * LOG_TWO_PI;
    for (double[] row : whitening) {
      sum += Math.log(row[row.length - 1]);
    }
    logPeak = sum;
  }

  public static Gaussian spherical(double[] mean, double variance) {
    double[] variances = new double[mean.length];
    Arrays.fill(variances, variance);
    return diagonal(mean, variances);
  }

  /** Throws {@link IllegalArgumentException} unless every variance is positive. */
  public static Gaussian diagonal(double[] mean, double[] variances) {
    double[][] covariance = new double[mean.length][1];
    double[][] whitening = new double[mean.length][1];
    for (int j = 0; j < mean.length; j++) {
      if (!(variances[j] > 0)) {
        throw new IllegalArgumentException("A variance is not positive.");
      }
      covariance[j][0] = variances[j];
      whitening[j][0] = 1 / Math.sqrt(variances[j]);
    }
    return new Gaussian(mean, covariance, whitening);
  }

  /**
   * Reads the lower triangle only. Throws {@link IllegalArgumentException} unless the matrix is
   * positive definite.
   */
  public static Gaussian full(double[] mean, double[][] covariance) {
    int dimensions = mean.length;
    double[][] lower = new double[dimensions][];
    double[][] square = new double[dimensions][dimensions];
    for (int j = 0; j < dimensions; j++) {
      lower[j] = Arrays.copyOf(covariance[j], j + 1);
      for (int m = 0; m <= j; m++) {
        square[j][m] = lower[j][m];
        square[m][j] = lower[j][m];
      }
    }
    double[][] root =
        new CholeskyDecomposition(new Array2DRowRealMatrix(square, false), 0, 0).getL().getData();
    return new Gaussian(mean, lower, invertLower(root));
  }

  private static double[][] invertLower(double[][] lower) {
    double[][] inverse = new double[lower.length][];
    for (int j = 0; j < lower.length; j++) {
      inverse[j] = new double[j + 1];
      inverse[j][j] = 1 / lower[j][j];
      for (int m = 0; m < j; m++) {
        double factor = lower[j][m] / lower[j][j];
        for (int c = 0; c <= m; c++) {
          inverse[j][c] -= factor * inverse[m][c];
        }
      }
    }
    return inverse;
  }

  public int dimensions() {
    return mean.length;
  }

  public double[] mean() {
    return mean.clone();
  }

  public double mean(int dimension) {
    return mean[dimension];
  }

  public double variance(int dimension) {
    return covariance(dimension, dimension);
  }

  public double covariance(int a, int b) {
    double[] row = covariance[Math.max(a, b)];
    int index = row.length - 1 - Math.abs(a - b);
    return index < 0 ? 0 : row[index];
  }

  public boolean isDiagonal() {
    return covariance.length == 0 || covariance[covariance.length - 1].length == 1;
  }

  /** The same covariance about another mean. */
  public Gaussian movedTo(double[] newMean) {
    return new Gaussian(newMean, covariance, whitening);
  }

  /** The distribution of some of the dimensions. */
  public Gaussian marginal(int... kept) {
    double[] keptMean = Arrays.stream(kept).mapToDouble(j -> mean[j]).toArray();
    if (isDiagonal()) {
      return diagonal(keptMean, Arrays.stream(kept).mapToDouble(this::variance).toArray());
    }
    return full(
        keptMean,
        Arrays.stream(kept)
            .mapToObj(a -> Arrays.stream(kept).mapToDouble(b -> covariance(a, b)).toArray())
            .toArray(double[][]::new));
  }

  /** The log density at a point. Coordinates that are NaN are integrated out. */
  public double logDensity(double[] point) {
    double distance = 0;
    for (int j = 0; j < mean.length; j++) {
      if (Double.isNaN(point[j])) {
        int[] known =
            IntStream.range(0, mean.length).filter(m -> !Double.isNaN(point[m])).toArray();
        return marginal(known)
            .logDensity(Arrays.stream(known).mapToDouble(m -> point[m]).toArray());
      }
      double[] row = whitening[j];
      int first = j + 1 - row.length;
      double white = 0;
      for (int m = first; m <= j; m++) {
        white += row[m - first] * (point[m] - mean[m]);
      }
      distance += white * white;
    }
    return logPeak - 0.5 * distance;
  }

  /** {@code offset} plus the log density of many points, given by column; vectorises. */
  void logDensities(double[][] columns, double offset, double[] scratch, double[] out) {
    int count = columns[0].length;
    Arrays.fill(out, 0, count, logPeak + offset);
    for (int j = 0; j < mean.length; j++) {
      double[] row = whitening[j];
      double[] column = columns[j];
      double centre = mean[j];
      double scale = row[row.length - 1];
      if (row.length == 1) {
        double half = 0.5 * scale * scale;
        for (int i = 0; i < count; i++) {
          double gap = column[i] - centre;
          out[i] -= half * gap * gap;
        }
        continue;
      }
      Arrays.fill(scratch, 0, count, 0);
      for (int m = 0; m <= j; m++) {
        addScaled(columns[m], mean[m], row[m], scratch);
      }
      for (int i = 0; i < count; i++) {
        out[i] -= 0.5 * scratch[i] * scratch[i];
      }
    }
  }

  private static void addScaled(double[] column, double centre, double scale, double[] sum) {
    for (int i = 0; i < column.length; i++) {
      sum[i] += scale * (column[i] - centre);
    }
  }

  /** The diagonal of the inverse covariance. */
  double[] precisions() {
    double[] precisions = new double[mean.length];
    for (int j = 0; j < mean.length; j++) {
      double[] row = whitening[j];
      for (int m = 0; m < row.length; m++) {
        precisions[j + 1 - row.length + m] += row[m] * row[m];
      }
    }
    return precisions;
  }

  /** The variance of a dimension that the dimensions before it leave unexplained. */
  double residualVariance(int dimension) {
    double[] row = whitening[dimension];
    return 1 / (row[row.length - 1] * row[row.length - 1]);
  }
}
