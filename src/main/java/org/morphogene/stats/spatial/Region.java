package org.morphogene.stats.spatial;

import java.awt.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.morphogene.stats.spatial.ConvexPolygon.Corner;
import org.morphogene.stats.spatial.Slab.Side;
import org.morphogene.stats.spatial.Slab.Trapezoid;

/** A part of the plane, with any number of pieces and holes. It includes its outline. */
public final class Region {

  /** The part of a cell that lies in the region. Its chord is the longest between two corners. */
  public record Cell(double area, double perimeter, double chord) {}

  private final List<Slab> slabs;
  private final double[] bottoms;
  private final Box bounds;
  private final double area;

  private Region(List<Slab> slabs) {
    this.slabs = slabs;
    bottoms = slabs.stream().mapToDouble(Slab::bottom).toArray();
    area = slabs.stream().mapToDouble(Slab::area).sum();
    Box box = Box.EMPTY;
    for (Slab slab : slabs) {
      for (Trapezoid part : slab.row()) {
        for (double y : new double[] {slab.top(), slab.bottom()}) {
          box = box.including(part.left().xAt(y), y).including(part.right().xAt(y), y);
        }
      }
    }
    bounds = box;
  }

  /** The box may be a line or a point. */
  public static Region of(Box box) {
    if (box.equals(Box.EMPTY)) {
      return new Region(List.of());
    }
    Side left = new Side(box.left(), box.top(), box.left(), box.bottom());
    Side right = new Side(box.right(), box.top(), box.right(), box.bottom());
    return new Region(
        List.of(new Slab(box.top(), box.bottom(), List.of(new Trapezoid(left, right)))));
  }

  /** The shape's outlines must be closed. They may touch, but not cross. */
  public static Region of(Shape shape) {
    return new Region(Slab.slice(shape));
  }

  public double area() {
    return area;
  }

  public Box bounds() {
    return bounds;
  }

  public boolean contains(double x, double y) {
    return covers(x, y, x, y);
  }

  /** Whether the whole segment lies in the region. */
  public boolean covers(double x0, double y0, double x1, double y1) {
    if (y0 > y1) {
      return covers(x1, y1, x0, y0);
    }
    if (!(y0 >= bounds.top() && y1 <= bounds.bottom())) {
      return false;
    }
    int first = firstSlab(y0);
    boolean onBorder = bottoms[first] == y0 && first + 1 < bottoms.length;
    if (y0 == y1) {
      return slabs.get(first).holds(x0, y0, x1, y1)
          || (onBorder && slabs.get(first + 1).holds(x0, y0, x1, y1));
    }
    double x = x0;
    double y = y0;
    for (int i = onBorder ? first + 1 : first; ; i++) {
      if (bottoms[i] >= y1) {
        return slabs.get(i).holds(x, y, x1, y1);
      }
      double exit = x0 + (x1 - x0) * (bottoms[i] - y0) / (y1 - y0);
      if (!slabs.get(i).holds(x, y, exit, bottoms[i])) {
        return false;
      }
      x = exit;
      y = bottoms[i];
    }
  }

  /** Measures what lies in the region of a convex hull inside the region's bounds. */
  Cell clip(ConvexPolygon hull) {
    Box box = hull.bounds();
    int first = firstSlab(box.top());
    int end = Math.min(firstSlab(box.bottom()) + 1, slabs.size());
    boolean whole = true;
    for (int i = first; i < end && whole; i++) {
      Slab slab = slabs.get(i);
      whole =
          slab.holds(box.left(), slab.top(), box.right(), slab.bottom())
              && slab.holds(box.right(), slab.top(), box.left(), slab.bottom());
    }
    return whole
        ? new Cell(hull.area(), hull.perimeter(), hull.diameter())
        : assemble(hull, slabs.subList(first, end));
  }

  private static Cell assemble(ConvexPolygon polygon, List<Slab> slabs) {
    double area = 0;
    double perimeter = 0;
    List<Corner> corners = new ArrayList<>();
    List<ConvexPolygon> above = List.of();
    for (Slab slab : slabs) {
      List<ConvexPolygon> pieces = slab.pieces(polygon);
      for (ConvexPolygon piece : pieces) {
        area += piece.area();
        perimeter += piece.perimeter();
        corners.addAll(piece.corners());
      }
      perimeter -= 2 * seam(above, pieces, slab.top());
      above = pieces;
    }
    return new Cell(area, perimeter, ConvexPolygon.around(corners).diameter());
  }

  /** The length along which two rows of pieces meet. */
  private static double seam(List<ConvexPolygon> above, List<ConvexPolygon> below, double y) {
    double length = 0;
    for (int a = 0, b = 0; a < above.size() && b < below.size(); ) {
      Box upper = above.get(a).sideAt(y);
      Box lower = below.get(b).sideAt(y);
      length +=
          Math.max(
              0, Math.min(upper.right(), lower.right()) - Math.max(upper.left(), lower.left()));
      if (upper.right() < lower.right()) {
        a++;
      } else {
        b++;
      }
    }
    return length;
  }

  private int firstSlab(double y) {
    int found = Arrays.binarySearch(bottoms, y);
    return found >= 0 ? found : -found - 1;
  }
}
