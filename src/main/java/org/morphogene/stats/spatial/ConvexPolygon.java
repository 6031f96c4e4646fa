package org.morphogene.stats.spatial;

import java.util.ArrayList;
import java.util.List;

/** A convex polygon with its corners in order. It may be flat or empty. */
record ConvexPolygon(List<Corner> corners) {

  record Corner(double x, double y) implements Comparable<Corner> {
    double squaredDistance(Corner other) {
      return PointIndex.squared(x - other.x, y - other.y);
    }

    @Override
    public int compareTo(Corner other) {
      return x != other.x ? Double.compare(x, other.x) : Double.compare(y, other.y);
    }
  }

  /** The convex hull, anticlockwise from its leftmost corner. Sorts {@code points}. */
  static ConvexPolygon around(List<Corner> points) {
    points.sort(null);
    List<Corner> hull = new ArrayList<>(points.size() + 1);
    for (Corner point : points) {
      extend(hull, 1, point);
    }
    int lower = hull.size();
    for (int i = points.size() - 2; i >= 0; i--) {
      extend(hull, lower, points.get(i));
    }
    if (hull.size() > 1) {
      hull.remove(hull.size() - 1);
    }
    return new ConvexPolygon(hull);
  }

  private static void extend(List<Corner> hull, int fixed, Corner point) {
    for (int last = hull.size() - 1;
        last >= fixed && cross(hull.get(last - 1), hull.get(last), hull.get(last), point) <= 0;
        last--) {
      hull.remove(last);
    }
    hull.add(point);
  }

  /** Of the vectors from a to b and from c to d. */
  private static double cross(Corner a, Corner b, Corner c, Corner d) {
    return (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
  }

  double area() {
    double twice = 0;
    for (int i = 2; i < corners.size(); i++) {
      twice += cross(corners.get(0), corners.get(i - 1), corners.get(0), corners.get(i));
    }
    return Math.abs(twice) / 2;
  }

  double perimeter() {
    double sum = 0;
    for (int i = 0; i < corners.size(); i++) {
      sum += Math.sqrt(corners.get(i).squaredDistance(corner(i + 1)));
    }
    return sum;
  }

  /** The longest chord of a polygon made by {@link #around}, by rotating calipers. */
  double diameter() {
    int count = corners.size();
    int rightmost = 0;
    while (rightmost + 1 < count && corners.get(rightmost).compareTo(corner(rightmost + 1)) < 0) {
      rightmost++;
    }
    double longest = 0;
    for (int low = 0, high = rightmost; low < rightmost || high < count; ) {
      longest = Math.max(longest, corner(low).squaredDistance(corner(high)));
      if (high == count
          || (low < rightmost
              && cross(corner(low), corner(low + 1), corner(high), corner(high + 1)) < 0)) {
        low++;
      } else {
        high++;
      }
    }
    return Math.sqrt(longest);
  }

  /** The part on the side of the line through (x, y) that (towardsX, towardsY) points to. */
  ConvexPolygon cut(double x, double y, double towardsX, double towardsY) {
    List<Corner> kept = new ArrayList<>(corners.size() + 1);
    for (int i = 0; i < corners.size(); i++) {
      Corner from = corners.get(i);
      Corner to = corner(i + 1);
      double fromDepth = (from.x - x) * towardsX + (from.y - y) * towardsY;
      double toDepth = (to.x - x) * towardsX + (to.y - y) * towardsY;
      if (fromDepth >= 0) {
        kept.add(from);
      }
      if (fromDepth * toDepth < 0) {
        double share = fromDepth / (fromDepth - toDepth);
        // A level cut lands exactly on its line, where the piece next to it will look for it.
        double cutY = towardsX == 0 ? y : from.y + share * (to.y - from.y);
        kept.add(new Corner(from.x + share * (to.x - from.x), cutY));
      }
    }
    return new ConvexPolygon(kept);
  }

  Box bounds() {
    Box box = Box.EMPTY;
    for (Corner corner : corners) {
      box = box.including(corner.x, corner.y);
    }
    return box;
  }

  /** The side that lies on a level line; empty if there is none. */
  Box sideAt(double y) {
    return new ConvexPolygon(corners.stream().filter(corner -> corner.y == y).toList()).bounds();
  }

  private Corner corner(int index) {
    return corners.get(index < corners.size() ? index : 0);
  }
}
