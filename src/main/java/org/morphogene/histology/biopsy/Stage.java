package org.morphogene.histology.biopsy;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import org.morphogene.histology.texture.Measure;
import org.morphogene.learn.classifier.Classifier;

/**
 * What was learnt at one scale.
 *
 * @param measures the keys of the classifier's columns
 * @param offset added to its log-odds, to make cancer and other tissue equally likely beforehand
 */
public record Stage(Scale scale, List<String> measures, Classifier classifier, double offset) {
  /** Keeps one scale from overruling the others. */
  private static final double LEAST_PROBABILITY = 1e-4;

  public Stage {
    if (!measures.stream().allMatch(key -> Measure.named(key).isPresent())
        || measures.size() != classifier.scaling().means().length
        || classifier.classes() != 2
        || !Double.isFinite(offset)) {
      throw new IllegalArgumentException("the measures do not fit the classifier");
    }
  }

  List<Measure> columns() {
    return measures.stream().map(key -> Measure.named(key).orElseThrow()).toList();
  }

  /** From the values of the columns to the log-odds of cancer. Threads may share it. */
  ToDoubleFunction<double[]> logOdds() {
    UnaryOperator<double[]> predictor = classifier.predictor();
    return row -> {
      double[] p = predictor.apply(row);
      return offset + StrictMath.log((p[1] + LEAST_PROBABILITY) / (p[0] + LEAST_PROBABILITY));
    };
  }
}
