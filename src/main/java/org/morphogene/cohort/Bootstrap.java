package org.morphogene.cohort;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.morphogene.core.Seeds;
import org.morphogene.stats.Interval;
import org.morphogene.stats.Ranks;
import org.morphogene.stats.Summaries;

/** 95% intervals from drawing the patients again, each with all its rows. */
public final class Bootstrap {
  private static final int DRAWS = 1000;

  private final int[] patientOfRow;
  private final int patients;
  private final long seed;

  public Bootstrap(Cases cases, long seed) {
    Map<String, Integer> numbers = new HashMap<>();
    patientOfRow =
        cases.patients().stream()
            .mapToInt(p -> numbers.computeIfAbsent(p, k -> numbers.size()))
            .toArray();
    patients = numbers.size();
    this.seed = seed;
  }

  /** The statistic is told how many times each row was drawn. */
  public Interval of(ToDoubleFunction<int[]> statistic) {
    int[] times = new int[patientOfRow.length];
    double[] values = new double[DRAWS];
    for (int draw = 0; draw < DRAWS; draw++) {
      int[] drawn = new int[patients];
      Seeds.stream(seed, draw).ints(patients, 0, patients).forEach(patient -> drawn[patient]++);
      Arrays.setAll(times, row -> drawn[patientOfRow[row]]);
      values[draw] = statistic.applyAsDouble(times);
    }
    Arrays.fill(times, 1);
    return new Interval(
        statistic.applyAsDouble(times),
        Summaries.quantile(values, 0.025),
        Summaries.quantile(values, 0.975));
  }

  /** A share of some rows. Never narrower than Wilson's interval, as a perfect score would be. */
  public Interval ofShare(ToDoubleFunction<int[]> share, int rows) {
    Interval drawn = of(share);
    Interval wilson = Interval.ofShare((int) Math.round(drawn.estimate() * rows), rows);
    return new Interval(
        drawn.estimate(),
        Math.min(drawn.low(), wilson.low()),
        Math.max(drawn.high(), wilson.high()));
  }

  /** The area under the ROC curve. */
  public Interval ofAuc(double[] scores, boolean[] positive) {
    int[] order = Ranks.order(scores);
    return of(
        times -> {
          double wins = 0;
          double positives = 0;
          double negatives = 0;
          for (int start = 0, end = 0; start < order.length; start = end) {
            double[] tied = new double[2];
            do {
              tied[positive[order[end]] ? 1 : 0] += times[order[end]];
              end++;
            } while (end < order.length && scores[order[end]] == scores[order[start]]);
            wins += tied[1] * (negatives + tied[0] / 2);
            negatives += tied[0];
            positives += tied[1];
          }
          return wins / (positives * negatives);
        });
  }
}
