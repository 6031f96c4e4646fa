package org.morphogene.learn.mixture;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.special.Gamma;
import org.morphogene.learn.mixture.Covariance.Shape;

/**
 * The M step of variational Bayes (Attias 2000). The priors are weak: a flat Dirichlet on the
 * weights, means about the centre of the data, and Wishart precisions whose mean covariance is the
 * data's variances. A diagonal covariance is a 1 x 1 Wishart for each dimension, and a spherical
 * one a single 1 x 1 Wishart that sees every dimension.
 */
final class VariationalPosterior {
  /** The prior on a mean is worth this many rows. */
  static final double MEAN_PRIOR = 0.1;

  /** With the expected precisions. */
  final List<Gaussian> components;

  /** What the E step adds to each component's log density. */
  final double[] offsets;

  /** The Kullback-Leibler divergence from the prior. */
  final double divergence;

  private final Moments moments;
  private final int side;
  private final int repeats;
  private final double priorDegrees;
  private final double[] priorScatter;

  VariationalPosterior(Moments moments, Covariance covariance, int size, double[] scale) {
    this.moments = moments;
    int dimensions = scale.length;
    side = covariance.shape() == Shape.FULL ? dimensions : 1;
    repeats = covariance.shape() == Shape.SPHERICAL ? dimensions : 1;
    priorDegrees = side + 2;
    priorScatter = scale.clone();
    if (repeats > 1) {
      Arrays.fill(priorScatter, Arrays.stream(scale).sum() / dimensions);
    }
    components =
        moments.gaussians(
            MEAN_PRIOR, k -> new Moments.Shrinkage(degrees(k) / repeats, 1.0 / repeats));
    offsets = new double[size];
    double total = size;
    for (int k = 0; k < size; k++) {
      total += moments.count(k);
    }
    double sum = Gamma.logGamma(total) - Gamma.logGamma(size);
    for (int k = 0; k < size; k++) {
      Gaussian component = components.get(k);
      double rows = moments.count(k);
      double logWeight = Gamma.digamma(rows + 1) - Gamma.digamma(total);
      double priorShare = MEAN_PRIOR / (MEAN_PRIOR + rows);
      offsets[k] = logWeight - dimensions / (2 * (MEAN_PRIOR + rows));
      for (int j = 0; j < dimensions; j++) {
        offsets[k] += (Gamma.digamma((degrees(k) - j % side) / 2) - Math.log(degrees(k) / 2)) / 2;
      }
      double halfDistance =
          component.logDensity(component.mean()) - component.logDensity(new double[dimensions]);
      sum += rows * logWeight - Gamma.logGamma(rows + 1);
      sum += dimensions * (priorShare - 1 - Math.log(priorShare)) / 2 + MEAN_PRIOR * halfDistance;
      sum += k == 0 || !covariance.shared() ? wishartDivergence(component, degrees(k)) : 0;
    }
    divergence = sum;
  }

  private double degrees(int component) {
    return priorDegrees + repeats * moments.pooledCount(component);
  }

  private double wishartDivergence(Gaussian component, double degrees) {
    double[] precisions = component.precisions();
    double sum = 0;
    for (int j = 0; j < precisions.length; j++) {
      double half = (degrees - j % side) / 2;
      sum +=
          priorDegrees / 2 * Math.log(degrees * component.residualVariance(j) / priorScatter[j])
              + (priorScatter[j] * precisions[j] - degrees) / 2
              + Gamma.logGamma((priorDegrees - j % side) / 2)
              - Gamma.logGamma(half)
              + (degrees - priorDegrees) / 2 * Gamma.digamma(half);
    }
    return sum / repeats;
  }
}
