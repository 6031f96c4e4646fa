package org.morphogene.cohort.grading;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GleasonTest {
  private static final int[] PATTERNS = {0, 3, 4, 5};

  @Test
  void knowsPatternsByTheirUsualNames() {
    assertArrayEquals(
        PATTERNS, Gleason.patternsOf(List.of("benign", "G3", "Gleason 4", "5+5")).orElseThrow());
    assertTrue(Gleason.patternsOf(List.of("G1", "G2", "G3")).isEmpty());
    assertTrue(Gleason.patternsOf(List.of("benign", "malignant")).isEmpty());
  }

  @ParameterizedTest
  @CsvSource({
    "50,1,0,3,3,1",
    "30,20,0,3,4,2",
    "20,30,5,4,3,3",
    "10,10,0,4,3,3",
    "30,0,5,3,5,4",
    "0,5,30,5,4,5"
  })
  void addsTheTwoCommonestPatterns(
      double g3, double g4, double g5, int primary, int secondary, int group) {
    Gleason found = Gleason.of(PATTERNS, new double[] {100, g3, g4, g5}).orElseThrow();
    assertEquals(new Gleason(primary, secondary), found);
    assertEquals(group, found.gradeGroup());
  }

  @Test
  void benignTissueHasNoScore() {
    assertTrue(Gleason.of(PATTERNS, new double[] {1, 0, 0, 0}).isEmpty());
  }
}
