package org.morphogene.expression.subtype;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.morphogene.cluster.SyntheticGroups;
import org.morphogene.core.InputException;
import org.morphogene.core.Seeds;
import org.morphogene.expression.ExpressionMatrix;

class AssignmentTest {
  private static final ExpressionMatrix ALL =
      SyntheticCohort.matrix(SyntheticGroups.planted(75, 3, 1));
  private static final ExpressionMatrix NEW = ALL.selectSamples(IntStream.range(45, 75).toArray());
  private static final SubtypeModel MODEL =
      SubtypeModel.of(
          SyntheticCohort.quickStudy(ALL.selectSamples(IntStream.range(0, 45).toArray()), 3),
          false);
  private static final int[] TRUTH = IntStream.range(0, 30).map(i -> 1 + i % 3).toArray();

  private final List<String> notes = new ArrayList<>();

  @Test
  void newSamplesJoinTheirGroupsWithConfidence() {
    List<Assignment> found = assign(NEW);
    assertArrayEquals(TRUTH, clusters(found));
    assertTrue(found.stream().allMatch(each -> each.confidence() > 0.8));
    assertEquals(1, found.stream().mapToDouble(Assignment::distance).average().orElseThrow(), 0.1);
  }

  @Test
  void aSingleSampleGetsWhatItGetsInItsCohortWhateverItsLevelAndGeneOrder() {
    ExpressionMatrix alone =
        NEW.selectSamples(new int[] {4})
            .selectGenes(IntStream.range(0, 300).map(g -> 299 - g).toArray())
            .mapGenes(gene -> new double[] {gene[0] + 3});
    assertArrayEquals(
        assign(NEW).get(4).probabilities(), assign(alone).get(0).probabilities(), 1e-9);
  }

  @Test
  void aSampleBetweenTwoGroupsIsDoubtful() {
    ExpressionMatrix means =
        NEW.selectSamples(IntStream.range(0, 30).filter(i -> i % 3 < 2).toArray())
            .mapGenes(g -> Arrays.stream(g).map(v -> Arrays.stream(g).sum() / g.length).toArray());
    assertTrue(assign(means).get(0).confidence() < 0.75);
  }

  @Test
  void missingGenesAreLeftOut() {
    var half = NEW.selectGenes(IntStream.range(0, 150).map(g -> 2 * g).toArray());
    assertArrayEquals(TRUTH, clusters(assign(half)));
    var few = NEW.selectGenes(IntStream.range(0, 10).toArray());
    assertTrue(assertThrows(InputException.class, () -> assign(few)).getMessage().contains("200"));
  }

  @Test
  void aCohortFromAnotherPlatformIsRescaledGeneByGene() {
    assertArrayEquals(TRUTH, clusters(assign(otherPlatform())));
    assertTrue(notes.toString().contains("each gene got the model's mean"), notes.toString());
  }

  @Test
  void oneSampleFromAnotherPlatformIsCalledDoubtful() {
    Assignment found = assign(otherPlatform().selectSamples(new int[] {0})).get(0);
    assertTrue(notes.toString().contains("doubtful"), notes.toString());
    assertTrue(found.confidence() < assign(NEW).get(0).confidence());
  }

  private static ExpressionMatrix otherPlatform() {
    var random = Seeds.stream(2);
    return NEW.mapGenes(
        gene -> {
          double probeEffect = 2 * random.nextGaussian();
          return Arrays.stream(gene).map(value -> 0.5 * value + probeEffect).toArray();
        });
  }

  private List<Assignment> assign(ExpressionMatrix matrix) {
    return Assignment.of(MODEL, SyntheticCohort.dataset(matrix), ScaleMatch.AUTO, null, notes::add);
  }

  private static int[] clusters(List<Assignment> assignments) {
    return assignments.stream().mapToInt(Assignment::cluster).toArray();
  }
}
