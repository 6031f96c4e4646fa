package org.morphogene.stats.spatial;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * A k-d tree over finite points, in about 25 bytes each. Immutable, so threads can share it.
 * Clusters and duplicates do not unbalance it, and the order of results depends only on where the
 * points are.
 */
public final class PointIndex {

  /** Receives a point's position in the arrays that the index was built from. */
  @FunctionalInterface
  public interface Visitor {
    void visit(int point, double squaredDistance);
  }

  static final int LEAF_SIZE = 24;
  static final int ROOT = 1;

  // Node n holds a range of these arrays; its children 2n and 2n + 1 hold the range's halves.
  final double[] x;
  final double[] y;
  final int[] ids;

  /** Left, right, top and bottom of each node. */
  final double[] boxes;

  /** Copies the coordinates. */
  public PointIndex(double[] x, double[] y) {
    this.x = x.clone();
    this.y = y.clone();
    ids = IntStream.range(0, x.length).toArray();
    int nodes = 2;
    for (int size = x.length; size > LEAF_SIZE; size = (size + 1) / 2) {
      nodes *= 2;
    }
    boxes = new double[4 * nodes];
    build(ROOT, 0, x.length, new SplittableRandom(0));
  }

  public int size() {
    return ids.length;
  }

  /** The points in an order that keeps near ones together, however they were listed. */
  public int[] spatialOrder() {
    return ids.clone();
  }

  /** For each point, the number of other points at most {@code radius} away. */
  public int[] countNeighbours(double radius) {
    return new NeighbourCounts(this, radius).count();
  }

  /** Visits every point at most {@code radius} away, including one at the centre itself. */
  public void within(double atX, double atY, double radius, Visitor visitor) {
    within(ROOT, 0, size(), atX, atY, radius * radius, visitor);
  }

  /**
   * Finds as many nearest points as {@code points} has room for, nearest first, including one at
   * the centre itself.
   *
   * @return how many were found: fewer only when the index is smaller
   */
  public int nearest(double atX, double atY, int[] points, double[] squaredDistances) {
    Arrays.fill(squaredDistances, Double.POSITIVE_INFINITY);
    if (points.length > 0) {
      nearest(ROOT, 0, size(), atX, atY, points, squaredDistances);
    }
    return Math.min(points.length, size());
  }

  private void within(
      int node, int from, int to, double atX, double atY, double limit, Visitor visitor) {
    if (squaredGap(node, atX, atY) > limit) {
      return;
    }
    if (to - from > LEAF_SIZE) {
      int middle = (from + to) >>> 1;
      within(2 * node, from, middle, atX, atY, limit, visitor);
      within(2 * node + 1, middle, to, atX, atY, limit, visitor);
      return;
    }
    for (int i = from; i < to; i++) {
      double squared = squared(x[i] - atX, y[i] - atY);
      if (squared <= limit) {
        visitor.visit(ids[i], squared);
      }
    }
  }

  private void nearest(
      int node, int from, int to, double atX, double atY, int[] points, double[] best) {
    int last = points.length - 1;
    if (to - from > LEAF_SIZE) {
      int middle = (from + to) >>> 1;
      double low = squaredGap(2 * node, atX, atY);
      double high = squaredGap(2 * node + 1, atX, atY);
      if (low <= high && low < best[last]) {
        nearest(2 * node, from, middle, atX, atY, points, best);
      }
      if (high < best[last]) {
        nearest(2 * node + 1, middle, to, atX, atY, points, best);
      }
      if (low > high && low < best[last]) {
        nearest(2 * node, from, middle, atX, atY, points, best);
      }
      return;
    }
    for (int i = from; i < to; i++) {
      double squared = squared(x[i] - atX, y[i] - atY);
      if (squared < best[last]) {
        int slot = last;
        for (; slot > 0 && best[slot - 1] > squared; slot--) {
          best[slot] = best[slot - 1];
          points[slot] = points[slot - 1];
        }
        best[slot] = squared;
        points[slot] = ids[i];
      }
    }
  }

  double squaredGap(int node, double atX, double atY) {
    int box = 4 * node;
    return squared(gap(boxes[box], boxes[box + 1], atX), gap(boxes[box + 2], boxes[box + 3], atY));
  }

  private static double gap(double low, double high, double at) {
    return at < low ? low - at : at > high ? at - high : 0;
  }

  static double squared(double dx, double dy) {
    return dx * dx + dy * dy;
  }

  private void build(int node, int from, int to, SplittableRandom pivots) {
    int box = 4 * node;
    bound(x, from, to, box);
    bound(y, from, to, box + 2);
    if (to - from > LEAF_SIZE) {
      int middle = (from + to) >>> 1;
      boolean wide = boxes[box + 1] - boxes[box] >= boxes[box + 3] - boxes[box + 2];
      select(wide ? x : y, wide ? y : x, from, to - 1, middle, pivots);
      build(2 * node, from, middle, pivots);
      build(2 * node + 1, middle, to, pivots);
      return;
    }
    for (int next = from + 1; next < to; next++) {
      for (int i = next; i > from && before(x[i], y[i], x[i - 1], y[i - 1]); i--) {
        swap(i, i - 1);
      }
    }
  }

  private void bound(double[] axis, int from, int to, int side) {
    double low = Double.POSITIVE_INFINITY;
    double high = Double.NEGATIVE_INFINITY;
    for (int i = from; i < to; i++) {
      low = axis[i] < low ? axis[i] : low;
      high = axis[i] > high ? axis[i] : high;
    }
    boxes[side] = low;
    boxes[side + 1] = high;
  }

  /** Hoare's selection, which stays linear when many values are equal. */
  private void select(
      double[] axis, double[] other, int first, int last, int rank, SplittableRandom pivots) {
    while (first < last) {
      int chosen = pivots.nextInt(first, last + 1);
      double pivot = axis[chosen];
      double tie = other[chosen];
      int up = first;
      int down = last;
      while (up <= down) {
        while (before(axis[up], other[up], pivot, tie)) {
          up++;
        }
        while (before(pivot, tie, axis[down], other[down])) {
          down--;
        }
        if (up <= down) {
          swap(up++, down--);
        }
      }
      first = down < rank ? up : first;
      last = rank < up ? down : last;
    }
  }

  private static boolean before(double a, double aTie, double b, double bTie) {
    return a < b || (a == b && aTie < bTie);
  }

  private void swap(int a, int b) {
    double oldX = x[a];
    double oldY = y[a];
    int oldId = ids[a];
    x[a] = x[b];
    y[a] = y[b];
    ids[a] = ids[b];
    x[b] = oldX;
    y[b] = oldY;
    ids[b] = oldId;
  }
}
