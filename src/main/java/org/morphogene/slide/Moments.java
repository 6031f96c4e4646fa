package org.morphogene.slide;

import java.awt.geom.Area;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;

/** The area and centroid of a region. An empty region has no centroid: it is NaN. */
public record Moments(double area, double x, double y) {
  private static final double FLATNESS = 1e-3;

  /** Holes are subtracted, since an {@link Area} winds them the other way. */
  public static Moments of(Area region) {
    Rectangle2D bounds = region.getBounds2D();
    double twiceArea = 0;
    double sumX = 0;
    double sumY = 0;
    double[] point = new double[6];
    double[] start = new double[6];
    double lastX = 0;
    double lastY = 0;
    for (PathIterator path = region.getPathIterator(null, FLATNESS); !path.isDone(); path.next()) {
      int segment = path.currentSegment(point);
      double[] to = segment == PathIterator.SEG_CLOSE ? start : point;
      // From the corner, which keeps precision far from the slide's origin.
      double x = to[0] - bounds.getX();
      double y = to[1] - bounds.getY();
      if (segment == PathIterator.SEG_MOVETO) {
        start = point.clone();
      } else {
        double cross = lastX * y - x * lastY;
        twiceArea += cross;
        sumX += (lastX + x) * cross;
        sumY += (lastY + y) * cross;
      }
      lastX = x;
      lastY = y;
    }
    return new Moments(
        Math.abs(twiceArea) / 2,
        bounds.getX() + sumX / (3 * twiceArea),
        bounds.getY() + sumY / (3 * twiceArea));
  }
}
