package org.morphogene.cohort;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.morphogene.learn.Scaling;
import org.morphogene.stats.Ranks;

/** Finds the rows of a cohort that are most like a query. */
public final class Likeness {
  /** In standard deviations. One wild value must not outweigh all the others. */
  private static final double WIDEST_GAP = 5;

  private final Scaling scaling;
  private final double[][] rows;
  private final double[] weights;

  /** {@code distance} is the typical gap in a feature, in the cohort's standard deviations. */
  public record Match(int row, double distance) {}

  /** Each family of features counts the same, however many it has; they are numbered from 0. */
  public Likeness(FeatureTable cohort, int[] familyOfFeature) {
    scaling = Scaling.standardising(cohort.rows());
    rows = scaling.apply(cohort.rows());
    int[] sizes = new int[Arrays.stream(familyOfFeature).max().orElseThrow() + 1];
    Arrays.stream(familyOfFeature).forEach(family -> sizes[family]++);
    long families = Arrays.stream(sizes).filter(size -> size > 0).count();
    weights = Arrays.stream(familyOfFeature).mapToDouble(f -> 1.0 / sizes[f] / families).toArray();
  }

  /** The nearest first. A missing value counts as the cohort's mean. */
  public List<Match> nearest(double[] query, int count) {
    double[] scaled = scaling.apply(query);
    double[] distances = Arrays.stream(rows).mapToDouble(row -> distance(row, scaled)).toArray();
    return IntStream.of(Ranks.order(distances))
        .limit(count)
        .mapToObj(row -> new Match(row, distances[row]))
        .toList();
  }

  private double distance(double[] a, double[] b) {
    double sum = 0;
    for (int j = 0; j < weights.length; j++) {
      double gap = Math.min(WIDEST_GAP, Math.abs(a[j] - b[j]));
      sum += weights[j] * gap * gap;
    }
    return Math.sqrt(sum);
  }
}
