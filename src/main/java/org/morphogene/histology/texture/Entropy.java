package org.morphogene.histology.texture;

import java.util.stream.IntStream;

/** Entropy in bits from counts, with the logarithms of the usual counts looked up. */
final class Entropy {
  private static final double[] TERMS =
      IntStream.range(0, 1 << 15).mapToDouble(Entropy::compute).toArray();

  private Entropy() {}

  private static double compute(int count) {
    return count == 0 ? 0 : count * StrictMath.log(count) / StrictMath.log(2);
  }

  /** The count times its logarithm. */
  static double term(int count) {
    return count < TERMS.length ? TERMS[count] : compute(count);
  }

  /** Given the sum of the counts' {@link #term}s, and their total. */
  static double of(double terms, int total) {
    return Math.max(0, (term(total) - terms) / total);
  }

  static double of(int[] counts, int total) {
    double terms = 0;
    for (int count : counts) {
      terms += term(count);
    }
    return of(terms, total);
  }
}
