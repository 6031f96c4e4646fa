package org.morphogene.stats;

import java.util.Arrays;

/** Ranks, and what follows from them directly. */
public final class Ranks {
  private Ranks() {}

  /** Ranks from 1; ties share their mean rank, and NaN stays NaN. */
  public static double[] of(double[] values) {
    double[] ranks = new double[values.length];
    Arrays.fill(ranks, Double.NaN);
    int[] order = order(values);
    for (int start = 0; start < order.length && !Double.isNaN(values[order[start]]); ) {
      int end = start + 1;
      while (end < order.length && values[order[end]] == values[order[start]]) {
        end++;
      }
      for (int i = start; i < end; i++) {
        ranks[order[i]] = (start + end + 1) / 2.0;
      }
      start = end;
    }
    return ranks;
  }

  /** The indices from the smallest value to the largest, then NaN; ties keep their order. */
  public static int[] order(double[] values) {
    // A radix sort of the bits: Java has no sort of indices that does not box them.
    int count = values.length;
    long[] keys = new long[count];
    int[] order = new int[count];
    for (int i = 0; i < count; i++) {
      long bits = Double.doubleToLongBits(values[i] + 0.0);
      keys[i] = bits ^ (bits >> 63 | Long.MIN_VALUE);
      order[i] = i;
    }
    int[] next = new int[count];
    for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
      int[] starts = new int[257];
      for (long key : keys) {
        starts[(int) (key >>> shift & 0xff) + 1]++;
      }
      for (int digit = 0; digit < 256; digit++) {
        starts[digit + 1] += starts[digit];
      }
      for (int index : order) {
        next[starts[(int) (keys[index] >>> shift & 0xff)]++] = index;
      }
      int[] spare = order;
      order = next;
      next = spare;
    }
    return order;
  }

  /** The area under the ROC curve: how often a positive outscores a negative; ties count half. */
  public static double auc(double[] scores, boolean[] positive) {
    double[] ranks = of(scores);
    double rankSum = 0;
    double positives = 0;
    double negatives = 0;
    for (int i = 0; i < ranks.length; i++) {
      if (Double.isNaN(ranks[i])) {
        continue;
      }
      if (positive[i]) {
        rankSum += ranks[i];
        positives++;
      } else {
        negatives++;
      }
    }
    return (rankSum - positives * (positives + 1) / 2) / (positives * negatives);
  }
}
