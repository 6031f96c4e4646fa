package org.morphogene.histology.regions;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.morphogene.core.Seeds;

class RegionGrowerTest {
  private static final int SIDE = 64;
  private static final RegionGrower GROWER = new RegionGrower(List.of(2.0, 4.0), 8, 5);

  private static List<Integer> disc(int x, int y, double radius) {
    return IntStream.range(0, SIDE * SIDE)
        .filter(i -> Math.hypot(i % SIDE - x, Math.floorDiv(i, SIDE) - y) <= radius)
        .boxed()
        .toList();
  }

  @Test
  void discsOfTwoSizesComeOutExactly() {
    float[] values = new float[SIDE * SIDE];
    Arrays.fill(values, 20);
    List<List<Integer>> discs = List.of(disc(15, 14, 3.5), disc(42, 40, 10));
    discs.forEach(disc -> disc.forEach(pixel -> values[pixel] = 120));
    List<Region> regions = GROWER.regions(new GreyImage(SIDE, SIDE, values));
    assertEquals(
        discs,
        regions.stream().map(r -> Arrays.stream(r.pixels()).sorted().boxed().toList()).toList());
    regions.forEach(region -> assertEquals(100, region.strength(), 1e-3));
  }

  @Test
  void flatAndTinyImagesHaveNoRegions() {
    assertEquals(List.of(), GROWER.regions(new GreyImage(SIDE, SIDE, new float[SIDE * SIDE])));
    assertEquals(List.of(), GROWER.regions(new GreyImage(1, 2, new float[] {1, 9})));
  }

  @Property(tries = 20, seed = "1")
  void regionsNeverOverlap(@ForAll long seed) {
    RandomGenerator random = Seeds.stream(seed);
    float[] values = new float[SIDE * SIDE];
    IntStream.range(0, values.length).forEach(i -> values[i] = random.nextInt(256));
    BitSet taken = new BitSet();
    int total = 0;
    for (Region region : GROWER.regions(new GreyImage(SIDE, SIDE, values).smoothed(1))) {
      Arrays.stream(region.pixels()).forEach(taken::set);
      total += region.pixels().length;
    }
    assertTrue(total > 0);
    assertEquals(total, taken.cardinality());
  }
}
