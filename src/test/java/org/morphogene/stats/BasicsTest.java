package org.morphogene.stats;

import static java.lang.Double.NaN;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.stat.ranking.NaturalRanking;
import org.junit.jupiter.api.Test;

/** Expected values are those of the R 4 function named beside them. */
class BasicsTest {
  private static final double[] X = {1, 4, 4, 9, 2, NaN};
  private static final double[] Y = {2, 1, 7, 8, 3, 5};

  @Test
  void summariesAndCorrelationsSkipMissingValues() {
    assertEquals(0.72920622970984, Correlations.pearson(X, Y), 1e-12); // cor
    assertEquals(0.56428809364683, Correlations.spearman(X, Y), 1e-12);
    assertEquals(7, Summaries.quantile(X, 0.9), 1e-12); // quantile
    assertEquals(0.17293453124514, Summaries.meanInterval(X).low(), 1e-7); // t.test
    assertEquals(0.56714572331476, Interval.ofShare(7, 20).high(), 1e-12); // prop.test
    assertEquals(NaN, Summaries.median(new double[] {NaN}));
  }

  @Test
  void tailsAndFalseDiscoveryRates() {
    assertEquals(3.5529642241554e-33, PValues.normal(12), 1e-44); // pnorm
    assertEquals(0.019942126131993, PValues.student(-3, 7), 1e-12); // pt
    assertArrayEquals( // p.adjust
        new double[] {0.04, 0.16 / 3, NaN, 0.16 / 3, 0.5},
        PValues.fdr(new double[] {0.01, 0.04, NaN, 0.03, 0.5}),
        1e-12);
  }

  @Test
  void fisherIsExactOnSmallTables() { // fisher.test
    assertEquals(0.48571428571429, FisherTest.of(new int[][] {{3, 1}, {0, 0}, {1, 3}}).p(), 1e-12);
    FisherTest wide = FisherTest.of(new int[][] {{20, 5, 9, 14, 11}, {30, 7, 12, 0, 4}});
    assertTrue(wide.exact());
    assertEquals(0.00014799097007901, wide.p(), 1e-12);
  }

  @Test
  void fisherSamplesLargeTables() { // fisher.test(simulate.p.value = TRUE, B = 1e6)
    FisherTest test =
        FisherTest.of(
            new int[][] {{50, 40, 45, 60, 30}, {45, 55, 50, 40, 42}, {38, 47, 52, 49, 44}});
    assertFalse(test.exact());
    assertEquals(0.174, test.p(), 0.004);
  }

  @Test
  void aucCountsTiesAsHalf() {
    assertEquals(5.5 / 6, Ranks.auc(X, new boolean[] {false, true, false, true, false, true}), 0);
  }

  @Property(tries = 100, seed = "1")
  void ranksAgreeWithCommonsMath(@ForAll double[] values) {
    if (values.length > 0) {
      assertArrayEquals(new NaturalRanking().rank(values), Ranks.of(values));
    }
  }

  @Test
  void foldsKeepGroupsWholeAndBalanceLabels() {
    List<Integer> patients = IntStream.range(0, 60).map(row -> row / 2).boxed().toList();
    int[] labels = IntStream.range(0, 60).map(row -> row < 10 ? 1 : 0).toArray();
    int[] folds = Folds.byGroup(patients, labels, 5, 3);
    int[][] held = new int[5][2];
    for (int row = 0; row < 60; row++) {
      assertEquals(folds[row ^ 1], folds[row]);
      held[folds[row]][labels[row]]++;
    }
    for (int[] fold : held) {
      assertArrayEquals(new int[] {10, 2}, fold);
    }
  }
}
