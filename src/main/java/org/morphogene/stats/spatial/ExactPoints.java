package org.morphogene.stats.spatial;

import java.math.BigInteger;

/**
 * Geometric tests whose answers are never spoilt by rounding. Coordinates are taken to 14 digits of
 * the largest one, so points that were typed on one line or circle are exactly on it.
 */
final class ExactPoints {
  private static final int DIGITS = 14;

  /** Bounds the rounding error of a determinant, relative to the size of its terms. */
  private static final double ROUNDING = 2e-15;

  private final long[] x;
  private final long[] y;

  ExactPoints(double[] x, double[] y) {
    double largest = 1;
    for (int i = 0; i < x.length; i++) {
      largest = Math.max(largest, Math.max(Math.abs(x[i]), Math.abs(y[i])));
    }
    double scale = StrictMath.pow(10, DIGITS - Math.ceil(StrictMath.log10(largest)));
    this.x = new long[x.length];
    this.y = new long[x.length];
    for (int i = 0; i < x.length; i++) {
      this.x[i] = Math.round(x[i] * scale);
      this.y[i] = Math.round(y[i] * scale);
    }
  }

  int size() {
    return x.length;
  }

  /** Orders by x, then y; 0 for points that coincide. */
  int compare(int a, int b) {
    return x[a] != x[b] ? Long.compare(x[a], x[b]) : Long.compare(y[a], y[b]);
  }

  /** 1 if a, b, c turn anticlockwise (with y upwards), -1 if clockwise, 0 if on one line. */
  int turn(int a, int b, int c) {
    long bx = x[b] - x[a];
    long by = y[b] - y[a];
    long cx = x[c] - x[a];
    long cy = y[c] - y[a];
    int high = Long.compare(Math.multiplyHigh(bx, cy), Math.multiplyHigh(by, cx));
    return high != 0 ? high : Long.compareUnsigned(bx * cy, by * cx);
  }

  /** Whether p is strictly inside the circle through the anticlockwise a, b, c. */
  boolean inCircle(int a, int b, int c, int p) {
    double ax = (double) (x[a] - x[p]);
    double ay = (double) (y[a] - y[p]);
    double bx = (double) (x[b] - x[p]);
    double by = (double) (y[b] - y[p]);
    double cx = (double) (x[c] - x[p]);
    double cy = (double) (y[c] - y[p]);
    double aLift = ax * ax + ay * ay;
    double bLift = bx * bx + by * by;
    double cLift = cx * cx + cy * cy;
    double determinant =
        aLift * (bx * cy - by * cx) + bLift * (cx * ay - cy * ax) + cLift * (ax * by - ay * bx);
    double terms =
        aLift * (Math.abs(bx * cy) + Math.abs(by * cx))
            + bLift * (Math.abs(cx * ay) + Math.abs(cy * ax))
            + cLift * (Math.abs(ax * by) + Math.abs(ay * bx));
    if (Math.abs(determinant) > ROUNDING * terms) {
      return determinant > 0;
    }
    return term(a, b, c, p).add(term(b, c, a, p)).add(term(c, a, b, p)).signum() > 0;
  }

  private BigInteger term(int a, int b, int c, int p) {
    long ax = x[a] - x[p];
    long ay = y[a] - y[p];
    return productSum(ax, ax, ay, ay)
        .multiply(productSum(x[b] - x[p], y[c] - y[p], y[p] - y[b], x[c] - x[p]));
  }

  private static BigInteger productSum(long a, long b, long c, long d) {
    return BigInteger.valueOf(a)
        .multiply(BigInteger.valueOf(b))
        .add(BigInteger.valueOf(c).multiply(BigInteger.valueOf(d)));
  }
}
