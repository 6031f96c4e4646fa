package org.morphogene.learn.mixture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.morphogene.learn.mixture.Covariance.Shape;
import org.morphogene.stats.Vectors;

/**
 * The weighted sums of each component, and the mixture that they imply: EM's M step.
 *
 * <p>Two things keep a covariance usable. One that rests on too few rows is topped up with
 * imaginary rows that have the spread of the whole data, so larger components keep their
 * maximum-likelihood values. And every variance gains a millionth of the whole data's.
 */
final class Moments {
  private static final double FLOOR = 1e-6;
  private static final int FEWEST_ROWS = 5;
  private static final double EMPTY = 1e-10;

  private final Covariance covariance;
  private final double[] scale;
  private final int dimensions;
  private final double[] counts;
  private final double[][] sums;

  // Lower triangles as in Gaussian; a single one when the covariance is shared.
  private final double[][][] products;

  Moments(Covariance covariance, int components, double[] scale) {
    this.covariance = covariance;
    this.scale = scale;
    dimensions = scale.length;
    counts = new double[components];
    sums = new double[components][dimensions];
    products = new double[covariance.shared() ? 1 : components][dimensions][];
    for (double[][] triangle : products) {
      Arrays.setAll(triangle, j -> new double[covariance.shape() == Shape.FULL ? j + 1 : 1]);
    }
  }

  /** Starts a new pass. Shared products do not depend on the memberships, so they are kept. */
  void clear() {
    Arrays.fill(counts, 0);
    for (int k = 0; k < counts.length; k++) {
      Arrays.fill(sums[k], 0);
      if (!covariance.shared()) {
        Arrays.stream(products[k]).forEach(row -> Arrays.fill(row, 0));
      }
    }
  }

  /** Call once for each block, before the first pass. */
  void addShared(double[][] block) {
    if (covariance.shared()) {
      for (int j = 0; j < dimensions; j++) {
        addProducts(block[j], block, j, products[0][j]);
      }
    }
  }

  void add(int component, double[][] block, double[] memberships, double[] scratch) {
    int count = block[0].length;
    double total = 0;
    for (int i = 0; i < count; i++) {
      total += memberships[i];
    }
    counts[component] += total;
    for (int j = 0; j < dimensions; j++) {
      double[] column = block[j];
      sums[component][j] += Vectors.dot(column, memberships);
      if (!covariance.shared()) {
        addProducts(
            Vectors.multiply(column, memberships, scratch), block, j, products[component][j]);
      }
    }
  }

  private static void addProducts(double[] weighted, double[][] block, int j, double[] row) {
    for (int m = 0; m < row.length; m++) {
      row[m] += Vectors.dot(block[j + 1 - row.length + m], weighted);
    }
  }

  double count(int component) {
    return counts[component];
  }

  /** The rows behind a component's covariance. */
  double pooledCount(int component) {
    return covariance.shared() ? Arrays.stream(counts).sum() : counts[component];
  }

  GaussianMixture mixture() {
    int needed = Math.max(FEWEST_ROWS, covariance.shape() == Shape.FULL ? 2 * dimensions : 0);
    int otherMeans = covariance.shared() ? counts.length - 1 : 0;
    List<Gaussian> components =
        gaussians(
            EMPTY,
            k -> {
              double rows = Math.max(pooledCount(k), needed + otherMeans);
              return new Shrinkage(rows, rows - pooledCount(k) + FLOOR * rows);
            });
    return new GaussianMixture(Arrays.stream(counts).map(n -> n + EMPTY).toArray(), components);
  }

  /** A covariance is (scatter + imaginary rows x the whole data's variances) / divisor. */
  record Shrinkage(double divisor, double imaginaryRows) {}

  /** {@code centreRows} imaginary rows pull each mean to the centre of the data. */
  List<Gaussian> gaussians(double centreRows, IntFunction<Shrinkage> shrinkage) {
    List<Gaussian> components = new ArrayList<>();
    for (int k = 0; k < counts.length; k++) {
      double[] mean = new double[dimensions];
      for (int j = 0; j < dimensions; j++) {
        mean[j] = sums[k][j] / (counts[k] + centreRows);
      }
      components.add(
          k < products.length
              ? gaussian(k, mean, centreRows, shrinkage.apply(k))
              : components.get(0).movedTo(mean));
    }
    return components;
  }

  private Gaussian gaussian(int first, double[] mean, double centreRows, Shrinkage shrinkage) {
    int end = covariance.shared() ? counts.length : first + 1;
    double[][] lower = new double[dimensions][];
    double[] variances = new double[dimensions];
    for (int j = 0; j < dimensions; j++) {
      double[] row = products[first][j].clone();
      row[row.length - 1] += shrinkage.imaginaryRows * scale[j];
      for (int m = 0; m < row.length; m++) {
        for (int k = first; k < end; k++) {
          row[m] -= sums[k][j] * sums[k][j + 1 - row.length + m] / (counts[k] + centreRows);
        }
        row[m] /= shrinkage.divisor;
      }
      lower[j] = row;
      variances[j] = row[row.length - 1];
    }
    return switch (covariance.shape()) {
      case SPHERICAL -> Gaussian.spherical(mean, Arrays.stream(variances).sum() / dimensions);
      case DIAGONAL -> Gaussian.diagonal(mean, variances);
      case FULL -> Gaussian.full(mean, lower);
    };
  }

  /** Whether the floor is most of what some component has in some direction. */
  boolean isCollapsed(GaussianMixture mixture) {
    double meanScale = Arrays.stream(scale).sum() / dimensions;
    for (Gaussian component : mixture.components()) {
      for (int j = 0; j < dimensions; j++) {
        double unit = covariance.shape() == Shape.SPHERICAL ? meanScale : scale[j];
        if (component.residualVariance(j) < 4 * FLOOR * unit) {
          return true;
        }
      }
    }
    return false;
  }
}
