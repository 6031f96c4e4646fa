package org.morphogene.histology.texture;

/** What each pixel of an image adds to a tally. */
interface Marks {

  /**
   * Adds a run of pixels to the tallies, {@code step} pixels to each.
   *
   * @param sign 1, or -1 to take them away again
   */
  void tally(int firstPixel, int step, int sign, int[][] tallies);

  /** In each layer, a pixel names a counter and adds one to it. */
  record Codes(byte[]... layers) implements Marks {
    @Override
    public void tally(int firstPixel, int step, int sign, int[][] tallies) {
      for (byte[] layer : layers) {
        // Neighbours often share a counter and would wait for each other, so tallies take turns.
        for (int start = firstPixel; start < firstPixel + step; start++) {
          int pixel = start;
          for (int[] tally : tallies) {
            tally[layer[pixel] & 0xff] += sign;
            pixel += step;
          }
        }
      }
    }
  }

  /** Each layer has a counter, to which a pixel adds an amount from 0 to 255. */
  record Amounts(char[]... layers) implements Marks {
    /** Amounts are held in steps of one over this, so that their sums are exact. */
    private static final int STEPS = 128;

    static void encode(float[] amounts, char[] layer, int firstPixel) {
      for (int x = 0; x < amounts.length; x++) {
        layer[firstPixel + x] = (char) (int) (amounts[x] * STEPS + 0.5f);
      }
    }

    static double mean(int sum, int pixels) {
      return sum / ((double) STEPS * pixels);
    }

    @Override
    public void tally(int firstPixel, int step, int sign, int[][] tallies) {
      for (int counter = 0; counter < layers.length; counter++) {
        char[] layer = layers[counter];
        int pixel = firstPixel;
        for (int[] tally : tallies) {
          int sum = 0;
          for (int end = pixel + step; pixel < end; pixel++) {
            sum += layer[pixel];
          }
          tally[counter] += sign * sum;
        }
      }
    }
  }
}
