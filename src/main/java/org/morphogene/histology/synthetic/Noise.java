package org.morphogene.histology.synthetic;

/** A smooth random surface between 0 and 1, with bumps about one unit wide. */
record Noise(long seed) {

  double at(double x, double y) {
    long left = (long) Math.floor(x);
    long top = (long) Math.floor(y);
    double across = ease(x - left);
    double upper = mix(lattice(left, top), lattice(left + 1, top), across);
    double lower = mix(lattice(left, top + 1), lattice(left + 1, top + 1), across);
    return mix(upper, lower, ease(y - top));
  }

  /** With finer, turned bumps added, which hides the lattice. */
  double rough(double x, double y) {
    return 0.68 * at(0.9 * x + 0.4 * y, 0.9 * y - 0.4 * x)
        + 0.32 * at(1.9 * x - 1.3 * y + 17, 1.9 * y + 1.3 * x + 31);
  }

  /** Rises smoothly from 0 at {@code low} to 1 at {@code high}. */
  static double step(double low, double high, double value) {
    double share = (value - low) / (high - low);
    return share <= 0 ? 0 : share >= 1 ? 1 : ease(share);
  }

  static double mix(double from, double to, double share) {
    return from + (to - from) * share;
  }

  private static double ease(double share) {
    return share * share * (3 - 2 * share);
  }

  private double lattice(long x, long y) {
    long hash = seed + x * 0x9E3779B97F4A7C15L + y * 0xC2B2AE3D27D4EB4FL;
    hash = (hash ^ (hash >>> 32)) * 0xD6E8FEB86659FD93L;
    hash = (hash ^ (hash >>> 32)) * 0xD6E8FEB86659FD93L;
    return (hash >>> 11) * 0x1p-53;
  }
}
