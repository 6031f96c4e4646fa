package org.morphogene.histology.nuclei.scoring;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class DotMatchingTest {
  private static final double RADIUS = 3;
  private static final double PAIR = 1000;

  @Test
  void passesOverTheNearestPartnerWhenThatPairsMore() {
    // Each point is nearest to the partner that the next one needs.
    double[] x = IntStream.range(0, 400).mapToDouble(i -> 3.5 * i).toArray();
    double[] otherX = Arrays.stream(x).map(at -> at + 2.5).toArray();
    double[] y = new double[x.length];
    assertArrayEquals(
        IntStream.range(0, 400).toArray(), DotMatching.match(x, y, otherX, y, RADIUS));
  }

  @Property(tries = 200, seed = "1")
  void equalsTheBestOfAllPairings(
      @ForAll long seed,
      @ForAll @IntRange(max = 6) int count,
      @ForAll @IntRange(max = 6) int others) {
    Random random = new Random(seed);
    double[] x = random.doubles(count, 0, 8).toArray();
    double[] y = random.doubles(count, 0, 8).toArray();
    double[] otherX = random.doubles(others, 0, 8).toArray();
    double[] otherY = random.doubles(others, 0, 8).toArray();
    double[][] distances = new double[count][others];
    for (int i = 0; i < count; i++) {
      for (int j = 0; j < others; j++) {
        distances[i][j] = Math.hypot(x[i] - otherX[j], y[i] - otherY[j]);
      }
    }
    int[] partners = DotMatching.match(x, y, otherX, otherY, RADIUS);
    double worth =
        IntStream.range(0, count)
            .filter(i -> partners[i] != DotMatching.UNMATCHED)
            .mapToDouble(i -> PAIR - distances[i][partners[i]])
            .sum();
    assertEquals(best(distances, 0, 0), worth, 1e-9);
  }

  private static double best(double[][] distances, int row, int taken) {
    if (row == distances.length) {
      return 0;
    }
    double best = best(distances, row + 1, taken);
    for (int j = 0; j < distances[row].length; j++) {
      if ((taken >> j & 1) == 0 && distances[row][j] <= RADIUS) {
        best = Math.max(best, PAIR - distances[row][j] + best(distances, row + 1, taken | 1 << j));
      }
    }
    return best;
  }
}
