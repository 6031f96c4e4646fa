package org.morphogene.learn.mixture;

import java.util.Arrays;

/** The form of a mixture's covariances, simplest first, with mclust's name for each. */
public enum Covariance {
  /** EII. */
  SHARED_SPHERICAL(Shape.SPHERICAL, true),
  /** VII. */
  SPHERICAL(Shape.SPHERICAL, false),
  /** EEI. */
  SHARED_DIAGONAL(Shape.DIAGONAL, true),
  /** VVI. */
  DIAGONAL(Shape.DIAGONAL, false),
  /** EEE. */
  SHARED_FULL(Shape.FULL, true),
  /** VVV. */
  FULL(Shape.FULL, false);

  /** One variance, one for each dimension, or a whole matrix. */
  public enum Shape {
    SPHERICAL,
    DIAGONAL,
    FULL
  }

  private final Shape shape;
  private final boolean shared;

  Covariance(Shape shape, boolean shared) {
    this.shape = shape;
    this.shared = shared;
  }

  public static Covariance of(Shape shape, boolean shared) {
    return Arrays.stream(values())
        .filter(form -> form.shape == shape && form.shared == shared)
        .findFirst()
        .orElseThrow();
  }

  public Shape shape() {
    return shape;
  }

  /** Whether all components have the same covariance. */
  public boolean shared() {
    return shared;
  }

  /** The free parameters of a whole mixture: weights, means and covariances. */
  public long parameters(int components, int dimensions) {
    long each =
        switch (shape) {
          case SPHERICAL -> 1;
          case DIAGONAL -> dimensions;
          case FULL -> dimensions * (dimensions + 1L) / 2;
        };
    return components - 1 + (long) components * dimensions + each * (shared ? 1 : components);
  }
}
