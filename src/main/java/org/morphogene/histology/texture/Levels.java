package org.morphogene.histology.texture;

import org.morphogene.histology.regions.GreyImage;

/** Values from 0 to 255, cut into fewer grey levels of equal width. */
final class Levels {
  private Levels() {}

  /** Levels from 0, whose {@code count} is a power of two. */
  static byte[] of(GreyImage image, int count) {
    int shift = Integer.numberOfTrailingZeros(256 / count);
    float[] values = image.values();
    byte[] levels = new byte[values.length];
    for (int i = 0; i < levels.length; i++) {
      levels[i] = (byte) ((int) values[i] >> shift);
    }
    return levels;
  }

  /** From a pixel to its neighbours to the right, down right, down and down left. */
  static int[] directions(int width) {
    return new int[] {1, width + 1, width, width - 1};
  }
}
