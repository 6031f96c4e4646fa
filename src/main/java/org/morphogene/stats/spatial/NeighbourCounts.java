package org.morphogene.stats.spatial;

import static org.morphogene.stats.spatial.PointIndex.LEAF_SIZE;
import static org.morphogene.stats.spatial.PointIndex.ROOT;
import static org.morphogene.stats.spatial.PointIndex.squared;

/**
 * Counts the neighbours of all points at once by pairing the nodes of a {@link PointIndex}. Two
 * nodes wholly within reach are counted without a look at their points, so crowds cost little.
 */
final class NeighbourCounts {
  private final PointIndex tree;
  private final double limit;
  private final int[] ofPoint;

  /** Neighbours that every point of a node has. */
  private final int[] ofNode;

  NeighbourCounts(PointIndex tree, double radius) {
    this.tree = tree;
    limit = radius * radius;
    ofPoint = new int[tree.size()];
    ofNode = new int[tree.boxes.length / 4];
  }

  int[] count() {
    int[] counts = new int[tree.size()];
    inside(ROOT, 0, tree.size());
    collect(ROOT, 0, tree.size(), 0, counts);
    return counts;
  }

  private void inside(int node, int from, int to) {
    if (to - from > LEAF_SIZE) {
      int middle = (from + to) >>> 1;
      inside(2 * node, from, middle);
      inside(2 * node + 1, middle, to);
      between(2 * node, from, middle, 2 * node + 1, middle, to);
    } else {
      for (int point = from; point < to; point++) {
        scan(point, point + 1, to);
      }
    }
  }

  private void between(int a, int aFrom, int aTo, int b, int bFrom, int bTo) {
    if (squared(gap(4 * a, 4 * b), gap(4 * a + 2, 4 * b + 2)) > limit) {
      return;
    }
    if (squared(span(4 * a, 4 * b), span(4 * a + 2, 4 * b + 2)) <= limit) {
      ofNode[a] += bTo - bFrom;
      ofNode[b] += aTo - aFrom;
    } else if (aTo - aFrom > LEAF_SIZE) {
      // The sides swap, so that the two nodes are split in turn.
      int middle = (aFrom + aTo) >>> 1;
      between(b, bFrom, bTo, 2 * a, aFrom, middle);
      between(b, bFrom, bTo, 2 * a + 1, middle, aTo);
    } else if (bTo - bFrom > LEAF_SIZE) {
      between(b, bFrom, bTo, a, aFrom, aTo);
    } else {
      for (int point = aFrom; point < aTo; point++) {
        if (tree.squaredGap(b, tree.x[point], tree.y[point]) <= limit) {
          scan(point, bFrom, bTo);
        }
      }
    }
  }

  private void scan(int point, int from, int to) {
    double[] x = tree.x;
    double[] y = tree.y;
    double atX = x[point];
    double atY = y[point];
    int found = 0;
    for (int i = from; i < to; i++) {
      // The sign bit in place of a comparison, whose branch could not be predicted.
      int near =
          (int) (~Double.doubleToRawLongBits(limit - squared(x[i] - atX, y[i] - atY)) >>> 63);
      ofPoint[i] += near;
      found += near;
    }
    ofPoint[point] += found;
  }

  private double gap(int a, int b) {
    double[] boxes = tree.boxes;
    return Math.max(0, Math.max(boxes[a] - boxes[b + 1], boxes[b] - boxes[a + 1]));
  }

  private double span(int a, int b) {
    double[] boxes = tree.boxes;
    return Math.max(boxes[a + 1] - boxes[b], boxes[b + 1] - boxes[a]);
  }

  private void collect(int node, int from, int to, int inherited, int[] counts) {
    int shared = inherited + ofNode[node];
    if (to - from > LEAF_SIZE) {
      int middle = (from + to) >>> 1;
      collect(2 * node, from, middle, shared, counts);
      collect(2 * node + 1, middle, to, shared, counts);
    } else {
      for (int point = from; point < to; point++) {
        counts[tree.ids[point]] = shared + ofPoint[point];
      }
    }
  }
}
