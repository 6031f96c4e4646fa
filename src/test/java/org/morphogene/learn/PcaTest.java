package org.morphogene.learn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.morphogene.cluster.SyntheticGroups;

class PcaTest {
  private final float[][] data = SyntheticGroups.of(60, 131, 1, 4, 1, 0, 1).variables();

  /** Four components are found by iteration, 60 directly. */
  @ParameterizedTest
  @ValueSource(ints = {4, 60})
  void agreesWithTheSingularValueDecomposition(int components) {
    double[][] wide =
        Arrays.stream(data)
            .map(row -> IntStream.range(0, row.length).mapToDouble(i -> row[i]).toArray())
            .toArray(double[][]::new);
    var svd = new SingularValueDecomposition(new Array2DRowRealMatrix(wide));
    float[][] scores = Pca.of(data, components).scores();
    assertEquals(Math.min(components, 59), scores.length);
    for (int c = 0; c < 4; c++) {
      for (int i = 0; i < 60; i++) {
        double expected = svd.getSingularValues()[c] * svd.getV().getEntry(i, c);
        assertEquals(Math.abs(expected), Math.abs(scores[c][i]), 1e-2);
      }
    }
  }

  @Test
  void variablesShareTheVarianceOfTheCoveringComponents() {
    Pca kept = Pca.of(data, 60).covering(0.85);
    double held = Arrays.stream(kept.squares()).sum() / kept.totalSquares();
    assertTrue(held >= 0.85 && held - kept.shareOfVariance(kept.components() - 1) < 0.85);
    assertEquals(
        held, Arrays.stream(kept.explainedSquares(data)).sum() / kept.totalSquares(), 1e-5);
  }
}
