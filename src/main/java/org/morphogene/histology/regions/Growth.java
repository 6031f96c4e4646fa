package org.morphogene.histology.regions;

import java.util.Arrays;

/** Grows one region after another on an image, reusing its working arrays. Not thread-safe. */
final class Growth {
  private static final byte UNSEEN = 0;
  private static final byte RING = 1;

  /** A pixel of the region has this state plus the number of its sides that are still open. */
  private static final byte INSIDE = 2;

  private final GreyImage image;
  private final int halfBox;
  private final float darkest;
  private final int[] sides;
  private final byte[] state;
  private final int[] grown;

  /** The ring as a binary heap of brightness then pixel; boxed queues were the whole run time. */
  private final long[] ring;

  private int ringSize;
  private double ringSum;
  private int rimSize;
  private double rimSum;

  Growth(GreyImage image, int halfBox, float darkest) {
    this.darkest = darkest;
    this.image = image;
    this.halfBox = halfBox;
    sides = new int[] {-image.width(), -1, 1, image.width()};
    state = new byte[image.values().length];
    int side = 2 * halfBox + 3;
    grown = new int[Math.min(state.length, side * side)];
    ring = new long[grown.length];
  }

  /**
   * Adds the brightest touching pixel until the next would be too dark, leave the box or reach the
   * image's edge, and returns the region as it was when its boundary was strongest.
   */
  Region from(int seed, int leastArea) {
    int width = image.width();
    int left = Math.max(1, seed % width - halfBox);
    int right = Math.min(width - 2, seed % width + halfBox);
    int top = Math.max(1, seed / width - halfBox);
    int bottom = Math.min(image.height() - 2, seed / width + halfBox);
    int size = 0;
    int bestSize = 1;
    double best = Double.NEGATIVE_INFINITY;
    push(seed);
    while (true) {
      int pixel = (int) ring[0];
      int x = pixel % width;
      int y = pixel / width;
      if (x < left || x > right || y < top || y > bottom || image.values()[pixel] < darkest) {
        break;
      }
      pop();
      absorb(pixel);
      grown[size++] = pixel;
      double strength = rimSum / rimSize - ringSum / ringSize;
      if (size >= leastArea && strength > best) {
        best = strength;
        bestSize = size;
      }
    }
    forget(size);
    return new Region(Arrays.copyOf(grown, bestSize), (float) best);
  }

  private void absorb(int pixel) {
    int open = 0;
    for (int side : sides) {
      int other = pixel + side;
      if (state[other] == UNSEEN) {
        push(other);
      }
      if (state[other] == RING) {
        open++;
      } else if (--state[other] == INSIDE) {
        rimSize--;
        rimSum -= image.values()[other];
      }
    }
    state[pixel] = (byte) (INSIDE + open);
    if (open > 0) {
      rimSize++;
      rimSum += image.values()[pixel];
    }
  }

  private void forget(int size) {
    for (int i = 0; i < size; i++) {
      state[grown[i]] = UNSEEN;
    }
    for (int i = 0; i < ringSize; i++) {
      state[(int) ring[i]] = UNSEEN;
    }
    ringSize = 0;
    ringSum = 0;
    rimSize = 0;
    rimSum = 0;
  }

  private void push(int pixel) {
    float value = image.values()[pixel];
    state[pixel] = RING;
    ringSum += value;
    // The bits of a float that is not negative sort as the float does.
    long key = (long) Float.floatToRawIntBits(value) << 32 | pixel;
    int at = ringSize++;
    while (at > 0 && ring[(at - 1) / 2] < key) {
      ring[at] = ring[(at - 1) / 2];
      at = (at - 1) / 2;
    }
    ring[at] = key;
  }

  private void pop() {
    ringSum -= image.values()[(int) ring[0]];
    long key = ring[--ringSize];
    int at = 0;
    for (int child = 1; child < ringSize; child = 2 * at + 1) {
      child += child + 1 < ringSize && ring[child + 1] > ring[child] ? 1 : 0;
      if (ring[child] <= key) {
        break;
      }
      ring[at] = ring[child];
      at = child;
    }
    ring[at] = key;
  }
}
