package org.morphogene.expression.prognosis;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.morphogene.cluster.Distances;
import org.morphogene.cluster.Pam;
import org.morphogene.expression.prognosis.outcome.Variable;

/** The paper's split of a cohort in two by partitioning around medoids. It uses no model. */
public final class ModuleSplit {
  /** The distances between all samples are held in memory. */
  public static final int MOST_SAMPLES = 5000;

  private ModuleSplit() {}

  /** Each sample's group: "up" is the one with the higher mean z-score. */
  public static List<String> of(Panel panel) {
    int[] samples = IntStream.range(0, panel.rows().length).filter(panel::hasEnough).toArray();
    String[] groups = new String[panel.rows().length];
    Arrays.fill(groups, Variable.UNCLASSIFIED);
    if (samples.length >= 2) {
      double[][] all = panel.filled();
      double[][] points = Arrays.stream(samples).mapToObj(s -> all[s]).toArray(double[][]::new);
      int[] halves = Pam.cluster(Distances.euclidean(points), 2);
      int up = level(points, halves, 0) > level(points, halves, 1) ? 0 : 1;
      for (int i = 0; i < samples.length; i++) {
        groups[samples[i]] = halves[i] == up ? "up" : "down";
      }
    }
    return List.of(groups);
  }

  private static double level(double[][] points, int[] halves, int half) {
    return IntStream.range(0, points.length)
        .filter(i -> halves[i] == half)
        .mapToDouble(i -> Arrays.stream(points[i]).sum())
        .average()
        .orElse(Double.NaN);
  }
}
