package org.morphogene.learn.mixture;

import java.util.Comparator;

/**
 * A fitted mixture.
 *
 * @param collapsed whether a component has no spread in some direction (tied or collinear values),
 *     so that its likelihood comes from the variance floor and not from the data
 */
public record MixtureFit(
    GaussianMixture mixture,
    Covariance covariance,
    double logLikelihood,
    int rows,
    boolean collapsed) {

  /** Orders fits to the same rows, best last: sound before collapsed, then by BIC. */
  public static final Comparator<MixtureFit> QUALITY =
      Comparator.comparing((MixtureFit fit) -> !fit.collapsed).thenComparingDouble(MixtureFit::bic);

  /** The Bayesian information criterion with mclust's sign: larger is better. */
  public double bic() {
    int dimensions = mixture.components().get(0).dimensions();
    return 2 * logLikelihood - covariance.parameters(mixture.size(), dimensions) * Math.log(rows);
  }
}
