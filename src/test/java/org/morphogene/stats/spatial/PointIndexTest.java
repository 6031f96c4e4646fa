package org.morphogene.stats.spatial;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class PointIndexTest {

  /** Whole coordinates in a small square give duplicates, ties and points exactly on the limit. */
  @Property(tries = 150, seed = "1")
  void searchesEqualAScanOfAllPoints(
      @ForAll long seed,
      @ForAll @IntRange(max = 400) int count,
      @ForAll @IntRange(min = 1, max = 60) int side) {
    SplittableRandom random = new SplittableRandom(seed);
    double[] x = random.ints(count, 0, side).asDoubleStream().toArray();
    double[] y = random.ints(count, 0, side).asDoubleStream().toArray();
    double atX = random.nextInt(side);
    double atY = random.nextInt(side);
    double[] squared = new double[count];
    Arrays.setAll(squared, i -> Math.pow(x[i] - atX, 2) + Math.pow(y[i] - atY, 2));
    PointIndex index = new PointIndex(x, y);

    IntStream.Builder visited = IntStream.builder();
    index.within(atX, atY, 5, (point, distance) -> visited.add(point));
    assertArrayEquals(
        IntStream.range(0, count).filter(i -> squared[i] <= 25).toArray(),
        visited.build().sorted().toArray());

    int[] points = new int[8];
    double[] distances = new double[8];
    int found = index.nearest(atX, atY, points, distances);
    assertArrayEquals(
        Arrays.stream(squared).sorted().limit(8).toArray(), Arrays.copyOf(distances, found));
    for (int i = 0; i < found; i++) {
      assertEquals(squared[points[i]], distances[i]);
    }
  }
}
