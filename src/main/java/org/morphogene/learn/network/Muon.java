package org.morphogene.learn.network;

/**
 * The Muon update (Jordan and others, 2024) of one weight matrix: momentum, made nearly orthogonal
 * so that every direction learns at the same pace.
 */
final class Muon {
  private static final float MOMENTUM = 0.9f;
  private static final double WEIGHT_DECAY = 0.03;
  private static final int NEWTON_SCHULZ_STEPS = 5;
  // The published odd polynomial that drives singular values towards one.
  private static final float LINEAR = 3.4445f;
  private static final float CUBIC = -4.7750f;
  private static final float QUINTIC = 2.0315f;

  private final float[][] weights;
  private final float[][] velocity;

  Muon(float[][] weights) {
    this.weights = weights;
    velocity = new float[weights.length][weights[0].length];
  }

  void step(float[][] gradient, double rate) {
    int rows = weights.length;
    int columns = weights[0].length;
    float[][] ahead = new float[rows][columns];
    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < columns; c++) {
        velocity[r][c] = MOMENTUM * velocity[r][c] + gradient[r][c];
        ahead[r][c] = MOMENTUM * velocity[r][c] + gradient[r][c];
      }
    }
    float[][] direction =
        rows <= columns ? orthogonalise(ahead) : transpose(orthogonalise(transpose(ahead)));
    float kept = (float) (1 - rate * WEIGHT_DECAY);
    float stride = (float) (rate * Math.sqrt(Math.max(1, rows / (double) columns)));
    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < columns; c++) {
        weights[r][c] = kept * weights[r][c] - stride * direction[r][c];
      }
    }
  }

  /** Iterates on the small Gram matrix, and multiplies the wide matrix only once. */
  private static float[][] orthogonalise(float[][] wide) {
    int size = wide.length;
    float[][] gram = product(wide, transpose(wide));
    float trace = Float.MIN_NORMAL;
    for (int i = 0; i < size; i++) {
      trace += gram[i][i];
    }
    float[][] total = new float[size][size];
    for (int i = 0; i < size; i++) {
      total[i][i] = (float) (1 / Math.sqrt(trace));
      for (int j = 0; j < size; j++) {
        gram[i][j] /= trace;
      }
      // Keeps rounding from making an eigenvalue negative, which the iteration would blow up.
      gram[i][i] += 1e-5f;
    }
    for (int step = 0; step < NEWTON_SCHULZ_STEPS; step++) {
      float[][] factor = product(gram, gram);
      for (int i = 0; i < size; i++) {
        for (int j = 0; j < size; j++) {
          factor[i][j] = QUINTIC * factor[i][j] + CUBIC * gram[i][j] + (i == j ? LINEAR : 0);
        }
      }
      total = product(factor, total);
      gram = product(factor, product(gram, factor));
    }
    return product(total, wide);
  }

  private static float[][] product(float[][] left, float[][] right) {
    int columns = right[0].length;
    float[][] product = new float[left.length][columns];
    for (int r = 0; r < left.length; r++) {
      for (int k = 0; k < right.length; k += Rows.GROUP) {
        Rows.addWeighted(product[r], right, k, left[r], k, columns);
      }
    }
    return product;
  }

  private static float[][] transpose(float[][] matrix) {
    float[][] transposed = new float[matrix[0].length][matrix.length];
    for (int r = 0; r < matrix.length; r++) {
      for (int c = 0; c < transposed.length; c++) {
        transposed[c][r] = matrix[r][c];
      }
    }
    return transposed;
  }
}
