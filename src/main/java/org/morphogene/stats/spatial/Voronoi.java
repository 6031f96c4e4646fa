package org.morphogene.stats.spatial;

import static org.morphogene.stats.spatial.Delaunay.OUTSIDE;

import java.util.ArrayList;
import java.util.List;
import org.morphogene.stats.spatial.ConvexPolygon.Corner;

/**
 * The Voronoi diagram of points inside a region, cut off at the region's outline. Each edge is
 * found as a stretch of a bisector, so corners far outside the region cost no precision.
 */
public record Voronoi(Delaunay delaunay, Region region) {

  /** Receives a straight line. */
  @FunctionalInterface
  public interface LineVisitor {
    void visit(double x0, double y0, double x1, double y1);
  }

  /** The cell of a point that is its own {@link Delaunay#site}. */
  public Region.Cell cell(int site) {
    List<Corner> corners = new ArrayList<>();
    boolean cut = false;
    for (int slot = delaunay.starts[site]; slot < delaunay.starts[site + 1]; slot++) {
      if (delaunay.rings[slot] == OUTSIDE) {
        cut = true;
        continue;
      }
      Edge edge = new Edge(site, slot);
      cut |= edge.cut;
      if (edge.exists()) {
        corners.add(edge.at(edge.from));
        if (edge.cut) {
          corners.add(edge.at(edge.to));
        }
      }
    }
    if (cut) {
      Box box = region.bounds();
      for (double x : new double[] {box.left(), box.right()}) {
        for (double y : new double[] {box.top(), box.bottom()}) {
          if (owns(site, x, y)) {
            corners.add(new Corner(x, y));
          }
        }
      }
    }
    return region.clip(ConvexPolygon.around(corners));
  }

  /** Visits the edges once each, for drawing: they end within {@code precision} of the outline. */
  public void forEachEdge(double precision, LineVisitor visitor) {
    for (int site = 0; site < delaunay.size(); site++) {
      for (int slot = delaunay.starts[site]; slot < delaunay.starts[site + 1]; slot++) {
        if (site < delaunay.rings[slot]) {
          Edge edge = new Edge(site, slot);
          if (edge.exists()) {
            visitInside(edge.at(edge.from), edge.at(edge.to), precision, visitor);
          }
        }
      }
    }
  }

  private void visitInside(Corner a, Corner b, double precision, LineVisitor visitor) {
    if (region.covers(a.x(), a.y(), b.x(), b.y())) {
      visitor.visit(a.x(), a.y(), b.x(), b.y());
    } else if (a.squaredDistance(b) > precision * precision) {
      Corner middle = new Corner((a.x() + b.x()) / 2, (a.y() + b.y()) / 2);
      visitInside(a, middle, precision, visitor);
      visitInside(middle, b, precision, visitor);
    }
  }

  /** A corner on the border of two cells belongs to both, whichever way rounding falls. */
  private boolean owns(int site, double x, double y) {
    double own = PointIndex.squared(delaunay.x[site] - x, delaunay.y[site] - y) * (1 - 1e-14);
    for (int slot = delaunay.starts[site]; slot < delaunay.starts[site + 1]; slot++) {
      int other = delaunay.rings[slot];
      if (other != OUTSIDE
          && PointIndex.squared(delaunay.x[other] - x, delaunay.y[other] - y) < own) {
        return false;
      }
    }
    return true;
  }

  /** The points middle + t * direction with t between {@code from} and {@code to}. */
  private final class Edge {
    private final double middleX;
    private final double middleY;
    private final double directionX;
    private final double directionY;
    private double from;
    private double to;
    private boolean cut;

    Edge(int site, int slot) {
      int other = delaunay.rings[slot];
      middleX = (delaunay.x[site] + delaunay.x[other]) / 2;
      middleY = (delaunay.y[site] + delaunay.y[other]) / 2;
      directionX = (delaunay.y[site] - delaunay.y[other]) / 2;
      directionY = (delaunay.x[other] - delaunay.x[site]) / 2;
      from = -delaunay.cotangent(site, other, delaunay.before(site, slot));
      to = delaunay.cotangent(site, other, delaunay.after(site, slot));
      Box box = region.bounds();
      confine(box.left() - middleX, box.right() - middleX, directionX);
      confine(box.top() - middleY, box.bottom() - middleY, directionY);
    }

    private void confine(double low, double high, double direction) {
      if (direction != 0) {
        double enters = (direction > 0 ? low : high) / direction;
        double leaves = (direction > 0 ? high : low) / direction;
        cut |= from < enters || to > leaves || from > leaves || to < enters;
        from = Math.max(from, enters);
        to = Math.min(to, leaves);
      }
    }

    /** An edge between points on one circle has no length, and rounding may reverse it. */
    boolean exists() {
      return from <= to + 1e-12 || !cut;
    }

    Corner at(double t) {
      Box box = region.bounds();
      return new Corner(
          Math.max(box.left(), Math.min(box.right(), middleX + t * directionX)),
          Math.max(box.top(), Math.min(box.bottom(), middleY + t * directionY)));
    }
  }
}
