package org.morphogene.stats;

import java.util.Arrays;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;

/** Correlations over the pairs where neither value is NaN; NaN if either side is constant. */
public final class Correlations {
  private Correlations() {}

  public static double pearson(double[] x, double[] y) {
    return ofCompletePairs(x, y, new PearsonsCorrelation()::correlation);
  }

  public static double spearman(double[] x, double[] y) {
    return ofCompletePairs(x, y, (a, b) -> pearson(Ranks.of(a), Ranks.of(b)));
  }

  private static double ofCompletePairs(
      double[] x, double[] y, ToDoubleBiFunction<double[], double[]> correlation) {
    int[] complete = IntStream.range(0, x.length).filter(i -> !Double.isNaN(x[i] + y[i])).toArray();
    return complete.length < 2
        ? Double.NaN
        : correlation.applyAsDouble(
            Arrays.stream(complete).mapToDouble(i -> x[i]).toArray(),
            Arrays.stream(complete).mapToDouble(i -> y[i]).toArray());
  }
}
