package org.morphogene.slide;

import java.awt.geom.Area;
import java.awt.geom.PathIterator;

/** Measures of regions. */
final class Polygons {
  private static final double FLATNESS = 1e-3;

  private Polygons() {}

  /** Holes are subtracted, since an {@link Area} winds them the other way. */
  static double area(Area region) {
    double twice = 0;
    double[] point = new double[6];
    double startX = 0;
    double startY = 0;
    double lastX = 0;
    double lastY = 0;
    for (PathIterator path = region.getPathIterator(null, FLATNESS); !path.isDone(); path.next()) {
      if (path.currentSegment(point) == PathIterator.SEG_MOVETO) {
        startX = point[0];
        startY = point[1];
      }
      double x = point[0] - startX;
      double y = point[1] - startY;
      twice += lastX * y - x * lastY;
      lastX = x;
      lastY = y;
    }
    return Math.abs(twice) / 2;
  }
}
