package org.morphogene.histology.regions;

/**
 * A grown region.
 *
 * @param pixels indices into the image, starting with the seed
 * @param strength the mean of its rim less the mean of the ring just outside
 */
public record Region(int[] pixels, float strength) {
  public int seed() {
    return pixels[0];
  }
}
