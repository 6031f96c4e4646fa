package org.morphogene.stats.survival;

import java.util.Arrays;
import java.util.List;

/**
 * The log-rank test that groups share one survival curve in every stratum.
 *
 * @param expected each group's events if they did
 */
public record LogRank(ChiSquared test, List<Double> expected) {

  /** Each patient's group is from 0 to {@code groupCount - 1}. */
  public static LogRank of(FollowUp followUp, int[] groups, int groupCount) {
    RiskSets sets = new RiskSets(followUp);
    double[] atRisk = new double[groupCount];
    double[] expected = new double[groupCount];
    double[] excess = new double[groupCount];
    double[][] variance = new double[groupCount][groupCount];
    for (RiskSets.Entry entry : sets.entries) {
      if (entry.opensStratum()) {
        Arrays.fill(atRisk, 0);
      }
      for (int at = entry.joined(); at < entry.end(); at++) {
        atRisk[groups[sets.order[at]]]++;
        excess[groups[sets.order[at]]] += at >= entry.firstEvent() ? 1 : 0;
      }
      double total = entry.end() - entry.start();
      double spread = entry.events() * (total - entry.events()) / Math.max(1, total - 1);
      for (int g = 0; g < groupCount; g++) {
        double share = atRisk[g] / total;
        expected[g] += entry.events() * share;
        for (int h = 0; h < groupCount; h++) {
          variance[g][h] += spread * share * ((g == h ? 1 : 0) - atRisk[h] / total);
        }
      }
    }
    Arrays.setAll(excess, g -> excess[g] - expected[g]);
    return new LogRank(
        new Information(variance, followUp.eventCount()).scoreTest(excess, 0),
        Arrays.stream(expected).boxed().toList());
  }
}
