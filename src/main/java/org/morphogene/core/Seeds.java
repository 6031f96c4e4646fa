package org.morphogene.core;

import java.util.SplittableRandom;

/** Random streams that depend on a seed and a task's number, never on the thread that runs it. */
public final class Seeds {
  private Seeds() {}

  /** The stream of one task, such as {@code stream(seed, fold, restart)}. */
  public static SplittableRandom stream(long seed, long... task) {
    long state = seed;
    for (long part : task) {
      state = new SplittableRandom(state).nextLong() + part;
    }
    return new SplittableRandom(new SplittableRandom(state).nextLong());
  }
}
