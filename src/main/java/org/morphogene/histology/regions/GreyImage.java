package org.morphogene.histology.regions;

/** One value per pixel, row by row. */
public record GreyImage(int width, int height, float[] values) {

  /** How far {@link #smoothed} looks, in pixels. */
  static int smoothingReach(double sigma) {
    return (int) Math.ceil(3 * sigma);
  }

  /**
   * A Gaussian blur that repeats the edge. Unlike ImageJ's it never shrinks the image first, so a
   * pixel's value does not depend on where the image begins.
   */
  public GreyImage smoothed(double sigma) {
    int reach = smoothingReach(sigma);
    float[] kernel = new float[2 * reach + 1];
    float total = 0;
    for (int k = 0; k < kernel.length; k++) {
      kernel[k] = (float) StrictMath.exp(-(k - reach) * (k - reach) / (2 * sigma * sigma));
      total += kernel[k];
    }
    float[] smoothed = new float[values.length];
    float[] padded = new float[width + 2 * reach];
    float[] row = new float[width];
    for (int y = 0; y < height; y++) {
      float[] down = new float[width];
      for (int k = 0; k < kernel.length; k++) {
        int from = Math.max(0, Math.min(height - 1, y + k - reach));
        addScaled(values, from * width, kernel[k] / total, row, down);
      }
      for (int x = 0; x < padded.length; x++) {
        padded[x] = down[Math.max(0, Math.min(width - 1, x - reach))];
      }
      float[] across = new float[width];
      for (int k = 0; k < kernel.length; k++) {
        addScaled(padded, k, kernel[k] / total, row, across);
      }
      System.arraycopy(across, 0, smoothed, y * width, width);
    }
    return new GreyImage(width, height, smoothed);
  }

  /** Goes through a copy, since only a loop whose arrays share one index is vectorised. */
  private static void addScaled(float[] from, int start, float weight, float[] copy, float[] sum) {
    System.arraycopy(from, start, copy, 0, sum.length);
    for (int i = 0; i < sum.length; i++) {
      sum[i] += weight * copy[i];
    }
  }

  /** Whether a pixel off the edge is brighter than all eight around it; the first wins a tie. */
  boolean isPeak(int pixel) {
    for (int dy = -width; dy <= width; dy += width) {
      for (int other = pixel + dy - 1; other <= pixel + dy + 1; other++) {
        if (other < pixel ? values[other] >= values[pixel] : values[other] > values[pixel]) {
          return false;
        }
      }
    }
    return true;
  }
}
