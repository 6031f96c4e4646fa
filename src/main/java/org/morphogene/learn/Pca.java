package org.morphogene.learn;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.morphogene.core.Seeds;

/**
 * Principal components, found from the samples' inner products, so that the number of variables
 * hardly matters. Data come as one row per variable, each with mean 0.
 *
 * @param axes for each component with any variance, the samples' scores scaled to length 1
 * @param squares each component's sum of squared scores
 * @param totalSquares the same for all components together, those left out included
 */
public record Pca(float[][] axes, double[] squares, double totalSquares) {
  private static final int STEPS = 12;
  private static final double ROUNDING = 1e-6;

  /** At most this many components. */
  public static Pca of(float[][] variables, int components) {
    return ofGram(Matrices.symmetric(Matrices.lowerGram(variables)), components);
  }

  /** From the inner products. A few components of many samples are found by iteration. */
  public static Pca ofGram(float[][] gram, int components) {
    int n = gram.length;
    Eigenvectors eigen =
        4L * components >= n
            ? Eigenvectors.all(gram)
            : Eigenvectors.leading(
                rows -> Matrices.multiply(rows, gram), n, components, STEPS, Seeds.stream(0));
    double total = IntStream.range(0, n).mapToDouble(i -> gram[i][i]).sum();
    double[] squares =
        Arrays.stream(eigen.values()).filter(v -> v > ROUNDING * total).limit(components).toArray();
    return new Pca(Arrays.copyOf(eigen.vectors(), squares.length), squares, total);
  }

  public int components() {
    return axes.length;
  }

  /** The samples' coordinates, one row per component. */
  public float[][] scores() {
    float[][] scores = new float[axes.length][];
    for (int c = 0; c < axes.length; c++) {
      scores[c] = axes[c].clone();
      Matrices.scale(scores[c], Math.sqrt(squares[c]));
    }
    return scores;
  }

  public double shareOfVariance(int component) {
    return squares[component] / totalSquares;
  }

  /** The fewest leading components that hold this share of the variance. */
  public Pca covering(double share) {
    int count = 0;
    for (double held = 0; held < share && count < axes.length; count++) {
      held += shareOfVariance(count);
    }
    return new Pca(Arrays.copyOf(axes, count), Arrays.copyOf(squares, count), totalSquares);
  }

  /** For each variable, its sum of squares along these components. */
  public double[] explainedSquares(float[][] variables) {
    float[][] bySample = new float[variables[0].length][axes.length];
    for (int c = 0; c < axes.length; c++) {
      for (int i = 0; i < bySample.length; i++) {
        bySample[i][c] = axes[c][i];
      }
    }
    return Arrays.stream(Matrices.multiply(variables, bySample))
        .mapToDouble(along -> Matrices.dot(along, along))
        .toArray();
  }
}
