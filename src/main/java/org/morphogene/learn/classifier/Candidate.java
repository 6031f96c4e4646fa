package org.morphogene.learn.classifier;

import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * One setting of a method.
 *
 * @param heldOutScores what each tuning row scored with a rule that never saw its fold
 */
record Candidate(double[][] heldOutScores, Function<Examples, Rule> fit) {
  static Candidate tried(Examples examples, Function<Examples, Rule> fit) {
    double[][] scores = new double[examples.size()][];
    for (int fold : IntStream.of(examples.folds()).distinct().toArray()) {
      UnaryOperator<double[]> scorer =
          fit.apply(examples.select(examples.rowsOutside(fold))).scorer();
      for (int row = 0; row < scores.length; row++) {
        if (examples.folds()[row] == fold) {
          scores[row] = scorer.apply(examples.rows()[row]);
        }
      }
    }
    return new Candidate(scores, fit);
  }
}
