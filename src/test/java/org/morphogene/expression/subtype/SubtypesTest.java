package org.morphogene.expression.subtype;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.OptionalInt;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.morphogene.cluster.Ensemble;
import org.morphogene.cluster.Method;
import org.morphogene.cluster.Resampling;
import org.morphogene.core.Seeds;
import org.morphogene.core.Work;

class SubtypesTest {
  /** Few levels give ties, constant genes and copies of samples. */
  @Property(tries = 60, seed = "1")
  void anySmallTableGetsTheClustersAskedFor(
      @ForAll @IntRange(min = 6, max = 20) int samples,
      @ForAll @IntRange(min = 1, max = 15) int genes,
      @ForAll @IntRange(min = 1, max = 4) int levels,
      @ForAll boolean published,
      @ForAll long seed) {
    var random = Seeds.stream(seed);
    double[][] values = new double[genes][];
    Arrays.setAll(values, g -> random.ints(samples, 0, levels).asDoubleStream().toArray());
    values[0][0] = 5;
    int k = random.nextInt(2, samples / 2 + 1);
    var ensemble =
        new Ensemble.Settings(
            EnumSet.allOf(Method.class), new Resampling(2, 2, 2, 2), 4, 0.75, !published);
    var settings = new SubtypeSettings(ensemble, OptionalInt.of(k), 0.25, published, !published);
    Subtypes found = Subtypes.find(values, settings, seed, Work.serial());
    assertEquals(k, Arrays.stream(found.chosen().labels()).distinct().count());
    assertTrue(found.recommendation().scores().stream().allMatch(s -> Double.isFinite(s.score())));
    assertTrue(Arrays.stream(found.markers().get(0).fdr()).allMatch(fdr -> fdr > 0 && fdr <= 1));
  }
}
