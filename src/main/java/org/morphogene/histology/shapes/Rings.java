package org.morphogene.histology.shapes;

import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;

/** A shape as closed polygons. */
public final class Rings {
  private static final double FLATNESS = 0.05;

  private Rings() {}

  /** The corners of each ring, in the shape's order. */
  public static List<List<Point2D>> of(Shape shape) {
    List<List<Point2D>> rings = new ArrayList<>();
    double[] at = new double[6];
    for (PathIterator path = shape.getPathIterator(null, FLATNESS); !path.isDone(); path.next()) {
      int segment = path.currentSegment(at);
      if (segment == PathIterator.SEG_MOVETO) {
        rings.add(new ArrayList<>());
      }
      if (segment != PathIterator.SEG_CLOSE) {
        rings.get(rings.size() - 1).add(new Point2D.Double(at[0], at[1]));
      }
    }
    return rings;
  }
}
