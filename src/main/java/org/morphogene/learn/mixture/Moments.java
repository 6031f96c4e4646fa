package org.morphogene.learn.mixture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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
        addProducts(Vectors.multiply(column, memberships, scratch), block, j, products[component][j]);
      }
    }
  }

  private static void addProducts(double[] weighted, double[][] block, int j, double[] row) {
    for (int m = 0; m < row.length; m++) {
      row[m] += Vectors.dot(block[j + 1 - row.length + m], weighted);
    }
  }

  GaussianMixture mixture() {
    double[] weights = new double[counts.length];
    List<Gaussian> components = new ArrayList<>();
    for (int k = 0; k < counts.length; k++) {
      weights[k] = Math.max(counts[k], EMPTY);
      double[] mean = new double[dimensions];
      for (int j = 0; j < dimensions; j++) {
        mean[j] = sums[k][j] / weights[k];
      }
      if (!covariance.shared()) {
        components.add(gaussian(mean, products[k], k, k + 1));
      } else if (k == 0) {
        components.add(gaussian(mean, products[0], 0, counts.length));
      } else {
        components.add(components.get(0).movedTo(mean));
      }
    }
    return new GaussianMixture(weights, components);
  }

  /** With the covariance pooled over components {@code from} to {@code to}, exclusive. */
  private Gaussian gaussian(double[] mean, double[][] raw, int from, int to) {
    double rows = Arrays.stream(counts, from, to).sum();
    int needed = Math.max(FEWEST_ROWS, covariance.shape() == Shape.FULL ? 2 * dimensions : 0);
    double imaginary = Math.max(0, needed - rows + (to - from - 1));
    double[][] lower = new double[dimensions][];
    double[] variances = new double[dimensions];
    for (int j = 0; j < dimensions; j++) {
      double[] row = raw[j].clone();
      for (int m = 0; m < row.length; m++) {
        for (int k = from; k < to; k++) {
          row[m] -= sums[k][j] * sums[k][j + 1 - row.length + m] / Math.max(counts[k], EMPTY);
        }
        row[m] /= rows + imaginary;
      }
      row[row.length - 1] += (imaginary / (rows + imaginary) + FLOOR) * scale[j];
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
