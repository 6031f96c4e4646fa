package org.morphogene.histology.texture;

/** A family that puts each pixel in one class, and measures the share of each. */
interface Shares extends Family {
  @Override
  default int counters() {
    return features().size();
  }

  @Override
  default void measure(int[] tally, int pixels, double[] values) {
    for (int i = 0; i < tally.length; i++) {
      values[i] = tally[i] / (double) pixels;
    }
  }
}
