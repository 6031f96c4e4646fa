package org.morphogene.histology.texture;

import java.util.Arrays;
import org.morphogene.histology.regions.GreyImage;
import org.morphogene.learn.Matrices;

/**
 * Applies a bank of separable filters row by row, so that they share their passes and stay in the
 * cache. A bank's kernels have one odd length. Results within a kernel's reach of the edge are
 * void.
 */
final class RowFilters {
  private final float[][] rows;
  private final float[][] shifted;

  RowFilters(GreyImage image, int kernelLength) {
    int width = image.width();
    rows = new float[image.height()][];
    Arrays.setAll(rows, y -> Arrays.copyOfRange(image.values(), y * width, (y + 1) * width));
    shifted = new float[kernelLength][width];
  }

  /** A row for each kernel. */
  float[][] down(int y, float[]... kernels) {
    int reach = shifted.length / 2;
    return Matrices.multiply(kernels, Arrays.copyOfRange(rows, y - reach, y + reach + 1));
  }

  /** A row for each kernel. */
  float[][] across(float[] row, float[]... kernels) {
    int reach = shifted.length / 2;
    for (int k = 0; k < shifted.length; k++) {
      System.arraycopy(row, k, shifted[k], reach, row.length - 2 * reach);
    }
    return Matrices.multiply(kernels, shifted);
  }
}
