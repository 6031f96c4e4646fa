package org.morphogene.histology.architecture;

import static org.morphogene.histology.architecture.Quantity.Unit.AREA;
import static org.morphogene.histology.architecture.Quantity.Unit.COUNT;
import static org.morphogene.histology.architecture.Quantity.Unit.LENGTH;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.morphogene.core.Feature;
import org.morphogene.core.Work;
import org.morphogene.stats.spatial.Delaunay;
import org.morphogene.stats.spatial.PointIndex;
import org.morphogene.stats.spatial.Region;

/** One set of nuclei: its graphs, and the 50 features of Basavanhally et al. (2010). */
public record Arrangement(CellGraphs graphs, List<Measurement> features) {
  static final double UM2_PER_MM2 = 1e6;

  private static final List<Integer> RANKS = List.of(3, 5, 7);
  private static final List<Integer> RADII_UM = List.of(10, 20, 30, 40, 50);

  private static final Feature TOTAL_AREA =
      new Feature("voronoi_total_area_um2", "µm²", "Sum of the Voronoi cells' areas.");
  private static final Feature DENSITY =
      new Feature("density_per_mm2", "1/mm²", "Number of nuclei / area of the region.");
  private static final Quantity CELL_AREA =
      Quantity.ofGraph("voronoi_area", AREA, "the Voronoi cells' areas");
  private static final Quantity CELL_PERIMETER =
      Quantity.ofGraph("voronoi_perimeter", LENGTH, "the Voronoi cells' perimeters");
  private static final Quantity CELL_CHORD =
      Quantity.ofGraph("voronoi_chord", LENGTH, "each Voronoi cell's longest chord");
  private static final Quantity SIDE =
      Quantity.ofGraph("delaunay_side", LENGTH, "the Delaunay edges' lengths, each counted once");
  private static final Quantity TRIANGLE_AREA =
      Quantity.ofGraph("delaunay_area", AREA, "the Delaunay triangles' areas");
  private static final Quantity TREE_EDGE =
      Quantity.ofGraph("mst_edge", LENGTH, "the minimum spanning tree's edge lengths");

  /** The centres lie in the region. */
  static Arrangement of(Centres unordered, Region region, Work work) {
    PointIndex index = new PointIndex(unordered.x(), unordered.y());
    CellGraphs graphs = new CellGraphs(unordered.pick(index.spatialOrder()), region, work);
    List<Supplier<List<Measurement>>> groups = new ArrayList<>();
    groups.add(() -> voronoi(graphs));
    groups.add(() -> delaunayAndTree(graphs));
    groups.add(() -> List.of(density(graphs)));
    groups.add(() -> nearest(graphs, index));
    RADII_UM.forEach(radius -> groups.add(() -> within(radius, index)));
    List<Measurement> features = new ArrayList<>();
    work.stream(
        "Measuring architecture", groups.size(), i -> groups.get(i).get(), features::addAll);
    return new Arrangement(graphs, List.copyOf(features));
  }

  public int count() {
    return graphs.centres.size();
  }

  public double densityPerMm2() {
    return density(graphs).value();
  }

  private static Measurement density(CellGraphs graphs) {
    double area = graphs.region.area();
    return new Measurement(
        DENSITY, area > 0 ? graphs.centres.size() * UM2_PER_MM2 / area : Double.NaN);
  }

  private static List<Measurement> voronoi(CellGraphs graphs) {
    Summary area = new Summary();
    Summary perimeter = new Summary();
    Summary chord = new Summary();
    for (int point = 0; point < graphs.centres.size() && graphs.region.area() > 0; point++) {
      if (graphs.delaunay.site(point) == point) {
        Region.Cell cell = graphs.voronoi.cell(point);
        area.add(cell.area());
        perimeter.add(cell.perimeter());
        chord.add(cell.chord());
      }
    }
    return Stream.of(
            List.of(new Measurement(TOTAL_AREA, area.total())),
            CELL_AREA.measure(area),
            CELL_PERIMETER.measure(perimeter),
            CELL_CHORD.measure(chord))
        .flatMap(List::stream)
        .toList();
  }

  private static List<Measurement> delaunayAndTree(CellGraphs graphs) {
    Delaunay delaunay = graphs.delaunay;
    Summary side = new Summary();
    Summary area = new Summary();
    Summary treeEdge = new Summary();
    graphs.forEachSide((a, b) -> side.add(delaunay.length(a, b)));
    graphs.forEachTriangle((a, b, c) -> area.add(delaunay.area(a, b, c)));
    graphs.forest.forEachEdge((a, b) -> treeEdge.add(delaunay.length(a, b)));
    return Stream.of(SIDE.measure(side), TRIANGLE_AREA.measure(area), TREE_EDGE.measure(treeEdge))
        .flatMap(List::stream)
        .toList();
  }

  private static List<Measurement> nearest(CellGraphs graphs, PointIndex index) {
    List<Summary> distances = Stream.generate(Summary::new).limit(RANKS.size()).toList();
    int[] found = new int[RANKS.get(RANKS.size() - 1) + 1];
    double[] squared = new double[found.length];
    for (int point = 0; point < index.size(); point++) {
      index.nearest(graphs.centres.x()[point], graphs.centres.y()[point], found, squared);
      // A speck of tissue with too few nuclei would add distances across the glass.
      for (int i = 0; i < RANKS.size() && RANKS.get(i) < graphs.forest.pieceSize(point); i++) {
        distances.get(i).add(Math.sqrt(squared[RANKS.get(i)]));
      }
    }
    List<Measurement> features = new ArrayList<>();
    for (int i = 0; i < RANKS.size(); i++) {
      int rank = RANKS.get(i);
      String words = "the distance to the " + rank + (rank == 3 ? "rd" : "th") + " nearest nucleus";
      features.addAll(
          Quantity.ofNuclei("nearest_" + rank, LENGTH, words).measure(distances.get(i)));
    }
    return features;
  }

  private static List<Measurement> within(int radiusUm, PointIndex index) {
    int[] counts = index.countNeighbours(radiusUm);
    Summary summary = new Summary();
    for (int point : index.spatialOrder()) {
      summary.add(counts[point]);
    }
    String words = "the number of other nuclei at most " + radiusUm + " µm away";
    return Quantity.ofNuclei("within_" + radiusUm + "um", COUNT, words).measure(summary);
  }
}
