package org.morphogene.expression.subtype;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.morphogene.cluster.SyntheticGroups;
import org.morphogene.core.InputException;
import org.morphogene.core.Work;
import org.morphogene.expression.ExpressionMatrix;
import org.morphogene.expression.GeneSet;
import org.morphogene.stats.FisherTest;
import org.morphogene.stats.Summaries;

class MarkersTest {
  private final SyntheticGroups groups = SyntheticGroups.of(45, 1000, 3, 1, 0, 3, 1);
  private final ExpressionMatrix matrix = SyntheticCohort.matrix(groups);
  private final Markers first =
      Markers.of(groups.variables(), groups.labels(), 3, 1, Work.serial()).get(0);

  @Test
  void signalToNoiseFollowsItsDefinition() {
    double[] gene = matrix.values()[7];
    double[] inside =
        IntStream.range(0, 45).filter(i -> i % 3 == 0).mapToDouble(i -> gene[i]).toArray();
    double[] rest =
        IntStream.range(0, 45).filter(i -> i % 3 != 0).mapToDouble(i -> gene[i]).toArray();
    double difference = Summaries.mean(inside) - Summaries.mean(rest);
    assertEquals(difference, first.difference()[7], 1e-5);
    assertEquals(
        difference / (Summaries.sd(inside) + Summaries.sd(rest)), first.signalToNoise()[7], 1e-5);
  }

  @Test
  void plantedMarkersLeadAndOtherGenesHaveEvenPValues() {
    assertTrue(Arrays.stream(first.ranking()).limit(30).allMatch(gene -> gene < 30));
    assertTrue(Arrays.stream(first.fdr(), 0, 30).allMatch(fdr -> fdr < 0.001));
    assertEquals(0.5, Arrays.stream(first.p(), 90, 1000).average().orElseThrow(), 0.05);
    assertEquals(30, first.discoveries(1), 5);
  }

  @Test
  void selectionKeepsTheGenesThatCarryTheGroups() {
    int[] kept = GeneSelection.of(groups.variables(), 0.25, 1);
    assertEquals(250, kept.length);
    assertEquals(90, Arrays.stream(kept).filter(gene -> gene < 90).count());
  }

  @Test
  void enrichmentIsFishersTestOnTheMostRaisedGenes() {
    var sets = List.of(set("g", 500, 540), set("G", 20, 40));
    Enrichment best =
        Enrichment.of(first, Enrichment.Members.of(sets, matrix), matrix.genes()).get(0);
    int hits = best.genes().size();
    assertEquals("from 20", best.set());
    assertEquals(10, hits);
    int[][] counts = {{hits, 20 - hits}, {100 - hits, 880 + hits}};
    assertEquals(FisherTest.of(counts).p(), best.p(), 1e-12);
  }

  @Test
  void setsThatNameOtherGenesAreRefused() {
    assertThrows(
        InputException.class, () -> Enrichment.Members.of(List.of(set("X", 0, 9)), matrix));
  }

  private static GeneSet set(String prefix, int from, int to) {
    return new GeneSet(
        "from " + from, "", IntStream.range(from, to).mapToObj(g -> prefix + g).toList());
  }
}
