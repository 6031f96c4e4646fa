package org.morphogene.learn.mixture;

import java.util.ArrayList;
import java.util.List;

/** Rows, centred and laid out by column in blocks that fit the processor's cache. */
final class Points {
  static final int BLOCK = 512;

  final int count;
  final int dimensions;
  final double[] centre;

  /** Each dimension's variance, or 1 where it is constant: the scale of the regularisation. */
  final double[] scale;

  final List<double[][]> blocks = new ArrayList<>();

  Points(double[][] rows) {
    count = rows.length;
    dimensions = rows[0].length;
    centre = new double[dimensions];
    scale = new double[dimensions];
    for (double[] row : rows) {
      for (int j = 0; j < dimensions; j++) {
        // Summing offsets from the first row keeps a constant column exactly constant.
        centre[j] += row[j] - rows[0][j];
      }
    }
    for (int j = 0; j < dimensions; j++) {
      centre[j] = rows[0][j] + centre[j] / count;
      if (!Double.isFinite(centre[j])) {
        throw new IllegalArgumentException("A mixture needs finite values.");
      }
    }
    for (int start = 0; start < count; start += BLOCK) {
      double[][] block = new double[dimensions][Math.min(BLOCK, count - start)];
      for (int i = 0; i < block[0].length; i++) {
        for (int j = 0; j < dimensions; j++) {
          block[j][i] = rows[start + i][j] - centre[j];
          scale[j] += block[j][i] * block[j][i];
        }
      }
      blocks.add(block);
    }
    for (int j = 0; j < dimensions; j++) {
      scale[j] = scale[j] > 0 ? scale[j] / count : 1;
    }
  }

  /** Moves a mixture to the centred coordinates (sign -1) or back from them (sign 1). */
  GaussianMixture shift(GaussianMixture mixture, int sign) {
    double[] weights = new double[mixture.size()];
    List<Gaussian> moved = new ArrayList<>();
    for (int k = 0; k < weights.length; k++) {
      weights[k] = mixture.weight(k);
      double[] mean = mixture.components().get(k).mean();
      for (int j = 0; j < dimensions; j++) {
        mean[j] += sign * centre[j];
      }
      moved.add(mixture.components().get(k).movedTo(mean));
    }
    return new GaussianMixture(weights, moved);
  }
}
