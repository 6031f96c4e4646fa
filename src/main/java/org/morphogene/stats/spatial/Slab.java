package org.morphogene.stats.spatial;

import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;

/** A level strip of a region, in which the region is a row of trapezoids from left to right. */
record Slab(double top, double bottom, List<Trapezoid> row) {

  /** Gaps this narrow are rounding errors. */
  private static final double TOUCHING = 1e-7;

  private static final double CURVE_FLATNESS = 0.05;

  /** An edge of the region that is not level. */
  record Side(double topX, double top, double bottomX, double bottom) {
    double xAt(double y) {
      return topX == bottomX ? topX : topX + (bottomX - topX) * (y - top) / (bottom - top);
    }
  }

  record Trapezoid(Side left, Side right) {
    boolean holds(double x, double y) {
      return x >= left.xAt(y) - TOUCHING && x <= right.xAt(y) + TOUCHING;
    }

    ConvexPolygon between(ConvexPolygon polygon) {
      return polygon
          .cut(left.topX, left.top, left.bottom - left.top, left.topX - left.bottomX)
          .cut(right.topX, right.top, right.top - right.bottom, right.bottomX - right.topX);
    }
  }

  /** Slices a shape at every corner, from top to bottom. Pieces that touch are joined. */
  static List<Slab> slice(Shape shape) {
    List<Side> sides = sides(shape);
    sides.sort(Comparator.comparingDouble(Side::top));
    double[] levels =
        sides.stream()
            .flatMapToDouble(side -> DoubleStream.of(side.top, side.bottom))
            .distinct()
            .sorted()
            .toArray();
    List<Slab> slabs = new ArrayList<>();
    List<Side> open = new ArrayList<>();
    int next = 0;
    for (int level = 1; level < levels.length; level++) {
      double top = slabs.isEmpty() ? levels[0] : slabs.get(slabs.size() - 1).bottom;
      if (levels[level] - top <= TOUCHING) {
        continue;
      }
      double middle = (top + levels[level]) / 2;
      while (next < sides.size() && sides.get(next).top < middle) {
        open.add(sides.get(next++));
      }
      open.removeIf(side -> side.bottom < middle);
      open.sort(Comparator.comparingDouble(side -> side.xAt(middle)));
      List<Trapezoid> row = new ArrayList<>();
      for (int i = 0; i + 1 < open.size(); i += 2) {
        Side left = open.get(i);
        if (i > 0 && left.xAt(middle) - open.get(i - 1).xAt(middle) <= TOUCHING) {
          left = row.remove(row.size() - 1).left;
        }
        row.add(new Trapezoid(left, open.get(i + 1)));
      }
      slabs.add(new Slab(top, levels[level], row));
    }
    return slabs;
  }

  private static List<Side> sides(Shape shape) {
    List<Side> sides = new ArrayList<>();
    double[] start = new double[6];
    double[] from = start;
    for (PathIterator path = shape.getPathIterator(null, CURVE_FLATNESS);
        !path.isDone();
        path.next()) {
      double[] to = start.clone();
      if (path.currentSegment(to) == PathIterator.SEG_MOVETO) {
        start = to;
      } else if (from[1] < to[1]) {
        sides.add(new Side(from[0], from[1], to[0], to[1]));
      } else if (from[1] > to[1]) {
        sides.add(new Side(to[0], to[1], from[0], from[1]));
      }
      from = to;
    }
    return sides;
  }

  double area() {
    double middle = (top + bottom) / 2;
    return (bottom - top)
        * row.stream().mapToDouble(part -> part.right.xAt(middle) - part.left.xAt(middle)).sum();
  }

  /** Whether one trapezoid holds both ends of a segment, and so all of it. */
  boolean holds(double x0, double y0, double x1, double y1) {
    for (int i = firstReaching(x0); i < row.size() && startsBefore(i, x0); i++) {
      if (row.get(i).holds(x0, y0) && row.get(i).holds(x1, y1)) {
        return true;
      }
    }
    return false;
  }

  /** The pieces of a polygon that have an area in this slab, from left to right. */
  List<ConvexPolygon> pieces(ConvexPolygon polygon) {
    ConvexPolygon strip = polygon.cut(0, top, 0, 1).cut(0, bottom, 0, -1);
    Box bounds = strip.bounds();
    List<ConvexPolygon> pieces = new ArrayList<>();
    for (int i = firstReaching(bounds.left());
        i < row.size() && startsBefore(i, bounds.right());
        i++) {
      ConvexPolygon piece = row.get(i).between(strip);
      if (piece.area() > 0 && piece.bounds().width() > TOUCHING) {
        pieces.add(piece);
      }
    }
    return pieces;
  }

  private int firstReaching(double x) {
    int low = 0;
    for (int high = row.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      Side right = row.get(middle).right;
      if (Math.max(right.xAt(top), right.xAt(bottom)) + TOUCHING < x) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private boolean startsBefore(int trapezoid, double x) {
    Side left = row.get(trapezoid).left;
    return Math.min(left.xAt(top), left.xAt(bottom)) - TOUCHING <= x;
  }
}
