package org.morphogene.cluster;

import java.util.Arrays;
import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Random selections from 0 to n - 1. */
public final class Draws {
  private Draws() {}

  /** This many different numbers, in random order. */
  public static int[] distinct(int count, int n, SplittableRandom random) {
    int[] all = IntStream.range(0, n).toArray();
    for (int i = 0; i < count; i++) {
      int other = random.nextInt(i, n);
      int drawn = all[other];
      all[other] = all[i];
      all[i] = drawn;
    }
    return Arrays.copyOf(all, count);
  }

  /** The numbers met in n draws with replacement, or in more if fewer than {@code least} were. */
  static int[] bootstrap(int n, int least, SplittableRandom random) {
    var drawn = new BitSet(n);
    for (int draw = 0; draw < n || drawn.cardinality() < least; draw++) {
      drawn.set(random.nextInt(n));
    }
    return drawn.stream().toArray();
  }
}
