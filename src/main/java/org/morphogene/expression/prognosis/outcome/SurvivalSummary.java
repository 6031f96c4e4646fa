package org.morphogene.expression.prognosis.outcome;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.morphogene.stats.Interval;
import org.morphogene.stats.survival.Accuracy;

/**
 * The numbers of a survival study, as summary.json holds them.
 *
 * @param leftOut how many rows were not used, by the first reason that applies
 * @param cuts if the groups were cut from a score, the lowest of each but the first
 * @param atTime the time of the event-free shares and of the accuracy at a time
 * @param prediction null unless some groups count as low risk
 */
public record SurvivalSummary(
    double logrankChi2,
    int logrankDf,
    double logrankP,
    int patients,
    int events,
    Map<String, Integer> leftOut,
    String timeColumn,
    Outcomes.Unit timeUnit,
    String eventColumn,
    String groupColumn,
    List<Double> cuts,
    List<String> strata,
    double atTime,
    List<Group> groups,
    List<CoxModel> cox,
    @Nullable Prediction prediction,
    List<Crosstab> crosstabs) {

  /** {@code expectedEvents} is under the log-rank test's hypothesis of equal risk. */
  public record Group(
      String name,
      int patients,
      int events,
      double expectedEvents,
      Interval medianTime,
      Interval eventFreeAtTime) {}

  /**
   * The accuracy of calling some groups low risk and the others high risk.
   *
   * @param chosenByOutcome whether the low-risk group is merely the one that did better here
   */
  public record Prediction(
      List<String> lowRisk, boolean chosenByOutcome, Accuracy plain, Accuracy atTime) {}
}
