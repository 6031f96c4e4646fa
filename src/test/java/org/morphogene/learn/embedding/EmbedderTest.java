package org.morphogene.learn.embedding;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.morphogene.core.Work;
import org.morphogene.learn.embedding.Embedder.Fit;
import org.morphogene.learn.embedding.Embedder.Method;
import org.morphogene.stats.Correlations;
import org.morphogene.table.Table;

class EmbedderTest {
  private static Fit fit(Method method, double[][] rows) {
    return new Embedder(method, 2, 8, false, 1).fit(rows, Work.serial());
  }

  private static double[] axis(double[][] coordinates, int axis) {
    return Arrays.stream(coordinates).mapToDouble(row -> row[axis]).toArray();
  }

  @ParameterizedTest
  @EnumSource(Method.class)
  void fitsAndPlacesAsScikitLearnDoes(Method method) throws Exception {
    Table table = Table.read(Path.of(EmbedderTest.class.getResource("reference.csv").toURI()));
    double[][] rows = new double[table.rowCount()][];
    Arrays.setAll(rows, r -> IntStream.range(0, 3).mapToDouble(c -> table.number(r, c)).toArray());
    Fit fit = fit(method, Arrays.copyOf(rows, 100));
    double[][] placed = Embedder.place(fit.embedding(), rows, Work.serial());
    for (int axis = 0; axis < 2; axis++) {
      double[] expected = table.numbers(table.column(method.name() + (axis + 1)));
      assertEquals(1, Math.abs(Correlations.pearson(expected, axis(placed, axis))), 1e-6);
      assertArrayEquals(
          axis(fit.coordinates(), axis), Arrays.copyOf(axis(placed, axis), 100), 1e-5);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"GRAPH", "ISOMAP", "LLE"})
  void linksSeparatePiecesAndPlacesNewRowsInTheirOwn(Method method) {
    SplittableRandom random = new SplittableRandom(1);
    double[][] rows = new double[630][];
    Arrays.setAll(rows, i -> random.doubles(4).map(v -> v + 10 * (i % 3)).toArray());
    Embedding embedding = fit(method, Arrays.copyOf(rows, 600)).embedding();
    assertEquals(3, embedding.pieces());
    double[][] placed = Embedder.place(embedding, rows, Work.serial());
    for (int i = 600; i < rows.length; i++) {
      float[] place = Rows.floats(placed[i]);
      assertTrue(
          Rows.distance(place, Rows.floats(placed[i % 3]))
              < Rows.distance(place, Rows.floats(placed[(i + 1) % 3])));
    }
  }

  @Test
  void skippingBlocksLosesNoNeighbour() {
    SplittableRandom random = new SplittableRandom(1);
    float[][] points = new float[2000][];
    Arrays.setAll(points, i -> Rows.floats(random.doubles(2, -1, 1).toArray()));
    int[][] found = new Neighbours(points, 3).ofAll();
    for (int i = 0; i < points.length; i += 7) {
      float[] point = points[i];
      double[] distances =
          Arrays.stream(points).mapToDouble(p -> Rows.distance(p, point)).sorted().toArray();
      assertEquals(distances[3], Rows.distance(point, points[found[i][2]]), 1e-4);
    }
  }

  @Test
  void wideTablesKeepTheirDistances() {
    double[][] rows = {{1, 2, 3, 4, 5}, {0, 0, 1, 9, 2}, {4, 4, 4, 0, 0}};
    double[][] found = fit(Method.PCA, rows).coordinates();
    assertEquals(
        Rows.distance(Rows.floats(rows[0]), Rows.floats(rows[2])),
        Rows.distance(Rows.floats(found[0]), Rows.floats(found[2])),
        1e-4);
  }

  @Property(tries = 150, seed = "1")
  void tinyTablesFullOfTiesGiveFiniteCoordinates(
      @ForAll Method method,
      @ForAll @IntRange(min = 3, max = 30) int count,
      @ForAll @IntRange(min = 1, max = 4) int columns,
      @ForAll @IntRange(min = 1, max = 4) int levels) {
    SplittableRandom random = new SplittableRandom(count);
    double[][] rows = new double[count][];
    Arrays.setAll(rows, i -> random.ints(columns, 0, levels).asDoubleStream().toArray());
    Fit fit = fit(method, rows);
    double[] placed = fit.embedding().placer().apply(random.doubles(columns).toArray());
    assertTrue(
        Arrays.stream(fit.coordinates())
            .flatMapToDouble(Arrays::stream)
            .allMatch(Double::isFinite));
    assertTrue(Arrays.stream(placed).allMatch(Double::isFinite));
  }
}
