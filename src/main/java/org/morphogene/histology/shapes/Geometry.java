package org.morphogene.histology.shapes;

import java.awt.Shape;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The size and shape of a {@link Blob}'s outline, in the outline's units.
 *
 * @param x with {@code y}, the centroid
 * @param majorAxis with {@code minorAxis}, of the ellipse with the same second moments
 * @param solidity the area over that of the convex hull
 */
public record Geometry(
    double x,
    double y,
    double area,
    double perimeter,
    double majorAxis,
    double minorAxis,
    double solidity) {

  /** Steps in eight directions are longer than the curve that they follow (Kulpa 1977). */
  private static final double CURVE_PER_STEPS = 0.948;

  /** Holes must wind against the outer ring, which comes first. */
  public static Geometry of(Shape outline) {
    List<List<Point2D>> rings = Rings.of(outline);
    Point2D origin = rings.get(0).get(0);
    double length = 0;
    double area = 0;
    double[] sums = new double[5];
    for (List<Point2D> ring : rings) {
      Point2D from = ring.get(ring.size() - 1);
      for (Point2D to : ring) {
        double x0 = from.getX() - origin.getX();
        double y0 = from.getY() - origin.getY();
        double x1 = to.getX() - origin.getX();
        double y1 = to.getY() - origin.getY();
        double cross = x0 * y1 - x1 * y0;
        length += from.distance(to);
        area += cross / 2;
        sums[0] += cross * (x0 + x1) / 6;
        sums[1] += cross * (y0 + y1) / 6;
        sums[2] += cross * (x0 * x0 + x0 * x1 + x1 * x1) / 12;
        sums[3] += cross * (y0 * y0 + y0 * y1 + y1 * y1) / 12;
        sums[4] += cross * (x0 * (2 * y0 + y1) + x1 * (y0 + 2 * y1)) / 24;
        from = to;
      }
    }
    double x = sums[0] / area;
    double y = sums[1] / area;
    double xx = sums[2] / area - x * x;
    double yy = sums[3] / area - y * y;
    double spread = Math.hypot((xx - yy) / 2, sums[4] / area - x * y);
    return new Geometry(
        origin.getX() + x,
        origin.getY() + y,
        Math.abs(area),
        CURVE_PER_STEPS * length,
        4 * Math.sqrt((xx + yy) / 2 + spread),
        4 * Math.sqrt((xx + yy) / 2 - spread),
        Math.min(1, Math.abs(area) / hullArea(rings.get(0))));
  }

  /** 4π area / perimeter², which is 1 for a disc. */
  public double circularity() {
    return Math.min(1, 4 * Math.PI * area / (perimeter * perimeter));
  }

  /** Andrew's monotone chain: the lower half of the hull, then the upper. */
  private static double hullArea(List<Point2D> corners) {
    Comparator<Point2D> rightwards =
        Comparator.comparingDouble(Point2D::getX).thenComparingDouble(Point2D::getY);
    double twiceArea = 0;
    for (Comparator<Point2D> order : List.of(rightwards, rightwards.reversed())) {
      List<Point2D> chain = new ArrayList<>();
      for (Point2D next : corners.stream().sorted(order).toList()) {
        for (int n = chain.size();
            n > 1 && turn(chain.get(n - 2), chain.get(n - 1), next) <= 0;
            n--) {
          chain.remove(n - 1);
        }
        chain.add(next);
      }
      for (int i = 1; i < chain.size(); i++) {
        twiceArea += turn(corners.get(0), chain.get(i - 1), chain.get(i));
      }
    }
    return twiceArea / 2;
  }

  private static double turn(Point2D a, Point2D b, Point2D c) {
    return (b.getX() - a.getX()) * (c.getY() - a.getY())
        - (b.getY() - a.getY()) * (c.getX() - a.getX());
  }
}
