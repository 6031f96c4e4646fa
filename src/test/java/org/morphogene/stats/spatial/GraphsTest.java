package org.morphogene.stats.spatial;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.jgrapht.Graph;
import org.jgrapht.alg.spanning.KruskalMinimumSpanningTree;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;
import org.junit.jupiter.api.Test;
import org.morphogene.core.Work;
import org.morphogene.stats.spatial.ConvexPolygon.Corner;
import org.tinfour.common.Vertex;
import org.tinfour.standard.IncrementalTin;

class GraphsTest {

  @Test
  void theTriangulationIsTinfours() {
    SplittableRandom random = new SplittableRandom(1);
    double[] x = random.doubles(3000, 5e4, 5.1e4).toArray();
    double[] y = random.doubles(3000, 0, 1000).toArray();
    IncrementalTin tin = new IncrementalTin(10);
    IntStream.range(0, x.length).forEach(i -> tin.add(new Vertex(x[i], y[i], 0, i)));
    Set<Set<Integer>> expected = new HashSet<>();
    tin.edges().forEach(e -> expected.add(Set.of(e.getA().getIndex(), e.getB().getIndex())));
    Set<Set<Integer>> found = new HashSet<>();
    new Delaunay(x, y, Work.serial()).forEachEdge((a, b) -> assertTrue(found.add(Set.of(a, b))));
    assertEquals(expected, found);
  }

  /** Whole coordinates in a small box give duplicates, lines and circles. */
  @Property(tries = 300, seed = "1")
  void degenerateSetsAgreeWithBruteForce(
      @ForAll long seed,
      @ForAll @IntRange(max = 70) int count,
      @ForAll @IntRange(min = 1, max = 12) int width,
      @ForAll @IntRange(min = 1, max = 12) int height) {
    SplittableRandom random = new SplittableRandom(seed);
    double[] x = random.ints(count, 0, width).asDoubleStream().toArray();
    double[] y = random.ints(count, 0, height).asDoubleStream().toArray();
    Delaunay delaunay = new Delaunay(x, y, Work.serial());
    trianglesFillTheHullAndHaveEmptyCircles(delaunay, x, y);
    theTreeIsAsShortAsJGraphTs(delaunay);
    cellsAreTheBoxCutByEveryBisector(delaunay, x, y, new Box(0, 0, width, height));
  }

  @Property(tries = 60, seed = "1")
  void neighbourCountsEqualAScan(
      @ForAll long seed,
      @ForAll @IntRange(max = 600) int count,
      @ForAll @IntRange(min = 1, max = 60) int side) {
    SplittableRandom random = new SplittableRandom(seed);
    double[] x = random.ints(count, 0, side).asDoubleStream().toArray();
    double[] y = random.ints(count, 0, side).asDoubleStream().toArray();
    int[] expected = new int[count];
    for (int a = 0; a < count; a++) {
      for (int b = 0; b < count; b++) {
        expected[a] += a != b && PointIndex.squared(x[a] - x[b], y[a] - y[b]) <= 100 ? 1 : 0;
      }
    }
    assertArrayEquals(expected, new PointIndex(x, y).countNeighbours(10));
  }

  private static void trianglesFillTheHullAndHaveEmptyCircles(
      Delaunay delaunay, double[] x, double[] y) {
    ExactPoints exact = new ExactPoints(x, y);
    List<Corner> points = new ArrayList<>();
    IntStream.range(0, x.length).forEach(i -> points.add(new Corner(x[i], y[i])));
    double[] area = {0};
    delaunay.forEachTriangle(
        (a, b, c) -> {
          area[0] += delaunay.area(a, b, c);
          assertEquals(1, exact.turn(a, b, c));
          assertTrue(IntStream.range(0, x.length).noneMatch(p -> exact.inCircle(a, b, c, p)));
        });
    assertEquals(ConvexPolygon.around(points).area(), area[0]);
  }

  private static void theTreeIsAsShortAsJGraphTs(Delaunay delaunay) {
    Graph<Integer, DefaultWeightedEdge> complete =
        new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
    for (int a = 0; a < delaunay.size(); a++) {
      complete.addVertex(a);
      for (int b = 0; b < a; b++) {
        complete.setEdgeWeight(complete.addEdge(a, b), delaunay.length(a, b));
      }
    }
    SpanningForest forest = new SpanningForest(delaunay, delaunay::forEachEdge);
    double[] length = {0};
    forest.forEachEdge((a, b) -> length[0] += delaunay.length(a, b));
    assertEquals(
        new KruskalMinimumSpanningTree<>(complete).getSpanningTree().getWeight(), length[0], 1e-9);
    complete.vertexSet().forEach(point -> assertEquals(delaunay.size(), forest.pieceSize(point)));
  }

  private static void cellsAreTheBoxCutByEveryBisector(
      Delaunay delaunay, double[] x, double[] y, Box box) {
    for (int a = 0; a < x.length; a++) {
      ConvexPolygon expected =
          new ConvexPolygon(
              List.of(
                  new Corner(0, 0),
                  new Corner(box.right(), 0),
                  new Corner(box.right(), box.bottom()),
                  new Corner(0, box.bottom())));
      for (int b = 0; b < x.length; b++) {
        expected = expected.cut((x[a] + x[b]) / 2, (y[a] + y[b]) / 2, x[a] - x[b], y[a] - y[b]);
      }
      double chord = 0;
      for (Corner from : expected.corners()) {
        for (Corner to : expected.corners()) {
          chord = Math.max(chord, Math.sqrt(from.squaredDistance(to)));
        }
      }
      Region.Cell cell = new Voronoi(delaunay, Region.of(box)).cell(delaunay.site(a));
      assertEquals(expected.area(), cell.area(), 1e-9);
      assertEquals(expected.perimeter(), cell.perimeter(), 1e-9);
      assertEquals(chord, cell.chord(), 1e-9);
    }
  }
}
