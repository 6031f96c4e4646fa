package org.morphogene.cohort.link;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.morphogene.cohort.link.Associations.Pair;
import org.morphogene.core.Work;
import org.morphogene.expression.ExpressionMatrix;
import org.morphogene.stats.Correlations;

class AssociationsTest {
  private static ExpressionMatrix noise(int rows, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    double[][] values = new double[rows][];
    Arrays.setAll(values, row -> random.doubles(40).toArray());
    return new ExpressionMatrix(
        IntStream.range(0, rows).mapToObj(Integer::toString).toList(),
        IntStream.range(0, 40).mapToObj(s -> "p" + s).toList(),
        values);
  }

  @Test
  void findsPlantedGenesWithTheRatesOfTestingEveryPair() {
    ExpressionMatrix features = noise(5, 1);
    ExpressionMatrix genes = noise(200, 2);
    for (int g = 0; g < 10; g++) {
      double[] gene = genes.values()[g];
      Arrays.setAll(gene, s -> gene[s] + 2 * features.values()[0][s]);
    }
    features.values()[0][3] = Double.NaN;
    List<Pair> found = Associations.of(features, genes, 0.05, Work.serial()).discoveries();
    List<Pair> exact = Associations.of(features, genes, 1, Work.serial()).discoveries();
    assertEquals(
        10,
        found.stream().filter(p -> p.feature().equals("0") && p.target().length() == 1).count());
    assertEquals(exact.size(), found.size());
    Pair last = found.get(found.size() - 1);
    assertEquals(exact.get(found.size() - 1).fdr(), last.fdr(), 1e-12);
    Pair first = found.get(0);
    assertEquals(39, first.patients());
    assertEquals(
        Correlations.spearman(
            features.values()[0], genes.values()[Integer.parseInt(first.target())]),
        first.rho(),
        1e-6);
  }

  @Test
  void unrelatedTablesRarelyGiveAnyLink() {
    long cohortsWithALink =
        IntStream.range(0, 100)
            .filter(
                i ->
                    !Associations.of(noise(5, 2L * i), noise(50, 2L * i + 1), 0.05, Work.serial())
                        .discoveries()
                        .isEmpty())
            .count();
    assertTrue(cohortsWithALink <= 11, cohortsWithALink + " of 100");
  }

  @Test
  void oneSharedOutlierIsNoLink() {
    ExpressionMatrix rare = noise(1, 1).mapGenes(values -> Arrays.copyOf(new double[] {1}, 40));
    assertEquals(0, Associations.of(rare, rare, 0.05, Work.serial()).tests());
  }
}
