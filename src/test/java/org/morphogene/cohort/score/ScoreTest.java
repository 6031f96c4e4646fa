package org.morphogene.cohort.score;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScoreTest {
  @Test
  void aBentLineIsUnrolledByItsLength() {
    double[][] arc = new double[101][];
    Arrays.setAll(
        arc, i -> new double[] {-Math.cos(i * Math.PI / 100), Math.sin(i * Math.PI / 100)});
    PrincipalCurve curve = PrincipalCurve.through(arc);
    for (int i = 0; i <= 100; i += 10) {
      assertEquals(i / 100.0, curve.position(arc[i]), 0.05);
      assertEquals(1 - i / 100.0, curve.reversed().position(arc[i]), 0.05);
    }
  }

  @Test
  void cutsLieMidwayAndIgnoreAStrayCase() {
    double[] scores = {1, 2, 3, 7, 8, 9, 10, 20, 21, 22, 23};
    int[] grades = {0, 0, 0, 1, 1, 1, 1, 2, 2, 1, 2};
    assertArrayEquals(new double[] {5, 15}, CutOffs.between(scores, grades, 3));
  }

  @Test
  void gradesAreOrderedByNumberWordOrTheUser() {
    assertEquals(List.of("G1", "G3"), GradeOrder.of(List.of("G1", "G3"), List.of()));
    assertEquals(
        List.of("minimal", "Moderate", "marked"),
        GradeOrder.of(List.of("marked", "minimal", "Moderate"), List.of()));
    assertEquals(
        List.of("cold", "Hot"),
        GradeOrder.of(List.of("Hot", "cold"), List.of("cold", "warm", "hot")));
  }
}
