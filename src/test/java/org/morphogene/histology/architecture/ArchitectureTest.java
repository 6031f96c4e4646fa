package org.morphogene.histology.architecture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.morphogene.histology.nuclei.NucleusClass.EPITHELIAL;
import static org.morphogene.histology.nuclei.NucleusClass.LYMPHOCYTE;
import static org.morphogene.histology.nuclei.NucleusClass.OTHER;
import static org.morphogene.histology.nuclei.NucleusClass.STROMAL;

import com.google.gson.Gson;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.morphogene.core.Work;
import org.morphogene.histology.nuclei.Dot;
import org.morphogene.histology.nuclei.NucleusClass;
import org.morphogene.stats.spatial.Box;
import org.morphogene.stats.spatial.Region;

class ArchitectureTest {
  private static final Region FIELD = Region.of(new Box(0, 0, 100, 100));

  record Reference(
      String name, double[][] points, double[][][] rings, Map<String, Double> features) {
    @Override
    public String toString() {
      return name;
    }
  }

  static Reference[] references() throws IOException {
    try (Reader in =
        new InputStreamReader(
            ArchitectureTest.class.getResourceAsStream("reference.json"), UTF_8)) {
      return new Gson().fromJson(in, Reference[].class);
    }
  }

  @ParameterizedTest
  @MethodSource("references")
  void equalsSciPyAlsoFarFromTheOrigin(Reference reference) {
    for (double offset : new double[] {0, 80_000}) {
      Path2D outline = new Path2D.Double();
      for (double[][] ring : reference.rings()) {
        outline.moveTo(ring[0][0] + offset, ring[0][1] - offset);
        for (double[] corner : ring) {
          outline.lineTo(corner[0] + offset, corner[1] - offset);
        }
        outline.closePath();
      }
      double[][] points = reference.points();
      List<Dot> dots = dots(points.length, i -> at(points[i][0] + offset, points[i][1] - offset));
      Map<String, Double> found = measure(dots, Region.of(outline), 1);
      assertEquals(50, reference.features().size());
      reference
          .features()
          .forEach((key, value) -> assertEquals(value, found.get(key), 1e-9 * value, key));
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.3})
  void aGridHasOnlyItsOwnEdgesAtAnyAngle(double angle) {
    double cos = 7.3 * Math.cos(angle);
    double sin = 7.3 * Math.sin(angle);
    Map<String, Double> found =
        measure(
            dots(144, i -> at(i % 12 * cos - i / 12 * sin + 0.1, i % 12 * sin + i / 12 * cos)),
            Region.of(new Box(-50, -50, 150, 150)),
            1);
    assertEquals(7.3, found.get("mst_edge_mean_um"), 1e-9);
    assertEquals(7.3 * 7.3 / 2, found.get("delaunay_area_mean_um2"), 1e-9);
    assertEquals(1, found.get("delaunay_area_min_max_ratio"), 1e-9);
    assertEquals(Math.sqrt(0.5), found.get("delaunay_side_min_max_ratio"), 1e-9);
    assertEquals(40_000, found.get("voronoi_total_area_um2"), 1e-7);
  }

  @Test
  void cellsThatEndOnTheOutlineGainNothingFromIt() {
    Path2D ell = new Path2D.Double(new Rectangle2D.Double(0, 0, 32, 16));
    ell.append(new Rectangle2D.Double(0, 16, 16, 16), false);
    Map<String, Double> found = measure(List.of(at(8, 8), at(24, 8), at(8, 24)), Region.of(ell), 1);
    assertEquals(256, found.get("voronoi_area_mean_um2"), 1e-9);
    assertEquals(64, found.get("voronoi_perimeter_mean_um"), 1e-9);
    assertEquals(Math.hypot(16, 16), found.get("voronoi_chord_mean_um"), 1e-9);
  }

  @Test
  void pointsOnALineHaveEdgesAndCellsButNoTriangles() {
    Map<String, Double> found = measure(dots(20, i -> at(0.3 * i, 0.4 * i)), FIELD, 1);
    assertEquals(0.5, found.get("mst_edge_mean_um"), 1e-12);
    assertEquals(0.5, found.get("delaunay_side_mean_um"), 1e-12);
    assertEquals(500, found.get("voronoi_area_mean_um2"), 1e-9);
    assertEquals(Double.NaN, found.get("delaunay_area_mean_um2"));
  }

  @Test
  void fewerThanThreePointsGiveWhatIsDefined() {
    Map<String, Double> none = measure(List.of(), FIELD, 1);
    assertEquals(0, none.get("density_per_mm2"));
    assertEquals(Double.NaN, none.get("voronoi_area_mean_um2"));
    Map<String, Double> one = measure(List.of(at(5, 5)), FIELD, 1);
    assertEquals(400, one.get("voronoi_perimeter_mean_um"));
    assertEquals(Double.NaN, one.get("mst_edge_mean_um"));
    Map<String, Double> two = measure(List.of(at(5, 5), at(8, 9)), FIELD, 1);
    assertEquals(5, two.get("mst_edge_mean_um"));
    assertEquals(1, two.get("within_10um_mean"));
    assertEquals(Double.NaN, two.get("nearest_3_mean_um"));
  }

  @Test
  void duplicatesAreOneSiteButSeveralNuclei() {
    Map<String, Double> found = measure(dots(8, i -> at(10 + i % 2 * 30, 10)), FIELD, 1);
    assertEquals(30, found.get("mst_edge_mean_um"));
    assertEquals(5000, found.get("voronoi_area_mean_um2"), 1e-9);
    assertEquals(3, found.get("within_10um_mean"));
    assertEquals(0, found.get("nearest_3_mean_um"));
    assertEquals(30, found.get("nearest_7_mean_um"));
  }

  @Test
  void infiltrationCountsLymphocytesNearEpithelium() {
    List<Dot> dots =
        List.of(
            new Dot(10, 10, EPITHELIAL),
            new Dot(30, 10, LYMPHOCYTE),
            new Dot(31, 10, LYMPHOCYTE),
            new Dot(32, 10, STROMAL),
            new Dot(200, 10, LYMPHOCYTE));
    Map<String, Double> found = measure(dots, FIELD, 1);
    assertEquals(200, found.get("lymphocyte_density_per_mm2"));
    assertEquals(0.5, found.get("lymphocyte_share"));
    assertEquals(0.5, found.get("lymphocyte_near_epithelium_share"));
    assertEquals(1, found.get("lymphocyte_mst_edge_mean_um"));
    assertEquals(
        Double.NaN,
        measure(List.of(at(10, 10), dots.get(1)), FIELD, 1)
            .get("lymphocyte_near_epithelium_share"));
  }

  /** Coordinates on a coarse lattice give duplicates, lines, circles and points on the outline. */
  @Property(tries = 200, seed = "1")
  void cellsFillAnyMaskWhateverTheOrderAndThreads(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 120) int count) {
    Random random = new Random(seed);
    Path2D mask = new Path2D.Double();
    for (int i = 0; i < 36; i++) {
      if (i == 0 || random.nextInt(5) > 0) {
        mask.append(new Rectangle2D.Double(i % 6 * 16, i / 6 * 16, 16, 16), false);
      }
    }
    Region region = Region.of(mask);
    double step = new double[] {0.1, 1.6, 8}[random.nextInt(3)];
    int steps = 1 + random.nextInt((int) (96 / step));
    NucleusClass[] types = NucleusClass.values();
    List<Dot> dots =
        new ArrayList<>(
            dots(
                count,
                i ->
                    new Dot(
                        step * random.nextInt(steps), step * random.nextInt(steps), types[i % 4])));
    dots.add(at(0, 0));
    Map<String, Double> found = measure(dots, region, 1);
    assertEquals(region.area(), found.get("voronoi_total_area_um2"), 1e-7);
    found.forEach((key, value) -> assertFalse(value < 0 || value.isInfinite(), key));
    Collections.shuffle(dots, random);
    assertEquals(found, measure(dots, region, 3));
  }

  private static Dot at(double x, double y) {
    return new Dot(x, y, OTHER);
  }

  private static List<Dot> dots(int count, IntFunction<Dot> dot) {
    return IntStream.range(0, count).mapToObj(dot).toList();
  }

  private static Map<String, Double> measure(List<Dot> dots, Region region, int threads) {
    Centres.Builder centres = new Centres.Builder();
    dots.forEach(dot -> centres.add(dot.x(), dot.y(), dot.type()));
    Map<String, Double> values = new LinkedHashMap<>();
    Architecture.of(centres.build(), region, Work.withThreads(threads))
        .features()
        .forEach(each -> values.put(each.feature().key(), each.value()));
    return values;
  }
}
