package org.morphogene.histology.nuclei.scoring;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.morphogene.stats.Interval;

class ScoresTest {
  @Test
  void oneImageGetsTheBinomialInterval() {
    Interval recall = Scores.of(List.of(new Counts(1000, 900, 800)), 1).recall();
    Interval wilson = Interval.ofShare(800, 1000);
    assertEquals(0.8, recall.estimate());
    assertEquals(wilson.low(), recall.low(), 0.003);
    assertEquals(wilson.high(), recall.high(), 0.003);
  }

  @Test
  void theIntervalFollowsTheSpreadBetweenPatientsNotTheNumberOfNuclei() {
    List<Counts> patients =
        IntStream.range(0, 100)
            .mapToObj(i -> new Counts(10_000, 10_000, i % 2 == 0 ? 6000 : 8000))
            .toList();
    Interval f1 = Scores.of(patients, 1).f1();
    double reach = Interval.Z95 * 0.1 / Math.sqrt(100);
    assertEquals(0.7 - reach, f1.low(), 0.003);
    assertEquals(0.7 + reach, f1.high(), 0.003);
  }
}
