package org.morphogene.learn.markov;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class MarkovFieldTest {
  private static final int[][] CHAIN = {{1}, {0, 2}, {1}};
  private static final MarkovField CLINGING =
      new MarkovField(new double[] {0.5, 0.5}, new double[][] {{0.8, 0.2}, {0.2, 0.8}});

  private static double[] evidence(double first) {
    return new double[] {Math.log(first), Math.log(1 - first)};
  }

  @Test
  void countsStartAtOne() {
    MarkovField field = MarkovField.count(new int[] {0, 0, 1}, CHAIN, 2);
    assertArrayEquals(new double[] {3 / 5.0, 2 / 5.0}, field.prior(), 1e-12);
    assertArrayEquals(new double[] {3 / 5.0, 2 / 5.0}, field.neighbourGiven()[0], 1e-12);
    assertArrayEquals(new double[] {2 / 3.0, 1 / 3.0}, field.neighbourGiven()[1], 1e-12);
  }

  @Test
  void sureNeighboursOverturnADoubtfulSite() {
    double[][] posteriors =
        CLINGING.posteriors(new double[][] {evidence(0.99), evidence(0.3), evidence(0.99)}, CHAIN);
    assertEquals(0.3 * 0.64 / (0.3 * 0.64 + 0.7 * 0.04), posteriors[1][0], 1e-12);
    assertEquals(0.99 * 0.8 / (0.99 * 0.8 + 0.01 * 0.2), posteriors[0][0], 1e-12);
  }

  @Test
  void aLoneSiteFollowsItsEvidence() {
    assertEquals(
        0.3, CLINGING.posteriors(new double[][] {evidence(0.3)}, new int[1][0])[0][0], 1e-12);
  }
}
