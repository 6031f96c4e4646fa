package org.morphogene.histology.architecture;

import org.morphogene.core.Work;
import org.morphogene.stats.spatial.Delaunay;
import org.morphogene.stats.spatial.Delaunay.EdgeVisitor;
import org.morphogene.stats.spatial.Delaunay.TriangleVisitor;
import org.morphogene.stats.spatial.Region;
import org.morphogene.stats.spatial.SpanningForest;
import org.morphogene.stats.spatial.Voronoi;
import org.morphogene.stats.spatial.Voronoi.LineVisitor;

/** The three graphs of a set of nuclei, with nothing outside the region. Positions are in µm. */
public final class CellGraphs {

  /** One of the three graphs. */
  public enum Kind {
    VORONOI("Voronoi diagram"),
    DELAUNAY("Delaunay triangulation"),
    MST("Minimum spanning tree");

    private final String title;

    Kind(String title) {
      this.title = title;
    }

    public String title() {
      return title;
    }
  }

  private static final double DRAWING_PRECISION_UM = 2;

  final Centres centres;
  final Region region;
  final Delaunay delaunay;
  final Voronoi voronoi;
  final SpanningForest forest;

  /** The centres lie in the region, in spatial order. */
  CellGraphs(Centres centres, Region region, Work work) {
    this.centres = centres;
    this.region = region;
    delaunay = new Delaunay(centres.x(), centres.y(), work);
    voronoi = new Voronoi(delaunay, region);
    forest = new SpanningForest(delaunay, this::forEachSide);
  }

  public Centres centres() {
    return centres;
  }

  public void forEachLine(Kind kind, LineVisitor visitor) {
    double[] x = centres.x();
    double[] y = centres.y();
    EdgeVisitor asLine = (a, b) -> visitor.visit(x[a], y[a], x[b], y[b]);
    switch (kind) {
      case VORONOI -> voronoi.forEachEdge(DRAWING_PRECISION_UM, visitor);
      case DELAUNAY -> forEachSide(asLine);
      case MST -> forest.forEachEdge(asLine);
    }
  }

  void forEachSide(EdgeVisitor visitor) {
    delaunay.forEachEdge(
        (a, b) -> {
          if (inRegion(a, b)) {
            visitor.visit(a, b);
          }
        });
  }

  void forEachTriangle(TriangleVisitor visitor) {
    delaunay.forEachTriangle(
        (a, b, c) -> {
          if (inRegion(a, b) && inRegion(b, c) && inRegion(c, a)) {
            visitor.visit(a, b, c);
          }
        });
  }

  private boolean inRegion(int a, int b) {
    return region.covers(centres.x()[a], centres.y()[a], centres.x()[b], centres.y()[b]);
  }
}
