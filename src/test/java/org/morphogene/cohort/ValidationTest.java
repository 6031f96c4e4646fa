package org.morphogene.cohort;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.morphogene.cohort.grading.GradingStudy;
import org.morphogene.cohort.grading.Recipe;
import org.morphogene.core.Work;
import org.morphogene.learn.classifier.ClassifierTrainer;
import org.morphogene.stats.Ranks;
import org.morphogene.table.Table;

class ValidationTest {
  /** A patient's three rows are nearly the same, and the labels have nothing to do with them. */
  private static Cases noise(int patients, int features) {
    SplittableRandom random = new SplittableRandom(1);
    double[][] rows = new double[3 * patients][];
    Arrays.setAll(
        rows,
        i ->
            new SplittableRandom(i / 3)
                .doubles(features)
                .map(v -> v + 0.01 * random.nextDouble())
                .toArray());
    List<String> ids = IntStream.range(0, rows.length).mapToObj(i -> "r" + i).toList();
    return new Cases(
        new FeatureTable(
            ids,
            IntStream.range(0, features).mapToObj(j -> "f" + j).toList(),
            rows,
            Table.of("noise", List.of("id"), ids.stream().map(List::of).toList()),
            Provenance.UNKNOWN),
        List.of("a", "b"),
        IntStream.range(0, rows.length).map(i -> i / 3 % 2).toArray(),
        IntStream.range(0, rows.length).mapToObj(i -> "p" + i / 3).toList());
  }

  /** Selecting outside the folds, or splitting a patient, would give over 0.9 here. */
  @Test
  void meaninglessLabelsGiveChanceAccuracy() {
    Recipe recipe = new Recipe(20, null, ClassifierTrainer.of(ClassifierTrainer.Method.SVM, 1));
    Performance found =
        GradingStudy.of(noise(40, 1000), recipe, new Validation(5, 2, 1), Work.serial())
            .performance();
    assertTrue(
        found.accuracy().low() < 0.5 && found.accuracy().high() > 0.5, found.accuracy().toString());
  }

  @Test
  void foldsKeepPatientsWholeAndDifferBetweenRepeats() {
    Cases cases = noise(10, 1);
    List<Set<String>> seen =
        new Validation(5, 2, 1)
            .run(cases, Work.serial(), (training, fold) -> Set.copyOf(training.patients()));
    assertTrue(seen.stream().allMatch(patients -> patients.size() == 8));
    assertNotEquals(Set.copyOf(seen.subList(0, 5)), Set.copyOf(seen.subList(5, 10)));
  }

  @Test
  void scoresAConfusionMatrixAsByHand() {
    Cases cases = noise(4, 1);
    Performance found =
        Performance.of(
            cases, new int[][] {{0, 0, 0, 1, 1, 0, 0, 0, 1, 1, 0, 0}}, new Validation(2, 1, 1));
    assertEquals(8 / 12.0, found.accuracy().estimate(), 1e-12);
    assertEquals(1 / 3.0, found.kappa().estimate(), 1e-12);
    assertEquals(5 / 6.0, found.classes().get(0).sensitivity().estimate(), 1e-12);
    assertEquals(0.5, found.classes().get(0).specificity().estimate(), 1e-12);
    assertTrue(
        Performance.of(cases, new int[][] {cases.labels()}, new Validation(2, 1, 1))
                .accuracy()
                .low()
            < 0.8);
    double[] tied = {1, 2, 2, 2, 3, 1, 0, 3, 2, 3, 3, 2};
    assertEquals(
        Ranks.auc(tied, cases.members(1)),
        new Bootstrap(cases, 1).ofAuc(tied, cases.members(1)).estimate(),
        1e-12);
  }
}
