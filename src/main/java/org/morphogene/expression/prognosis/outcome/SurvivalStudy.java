package org.morphogene.expression.prognosis.outcome;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.morphogene.core.InputException;
import org.morphogene.expression.Notes;
import org.morphogene.expression.prognosis.outcome.SurvivalSummary.Group;
import org.morphogene.expression.prognosis.outcome.SurvivalSummary.Prediction;
import org.morphogene.stats.Summaries;
import org.morphogene.stats.survival.Accuracy;
import org.morphogene.stats.survival.FollowUp;
import org.morphogene.stats.survival.KaplanMeier;
import org.morphogene.stats.survival.LogRank;
import org.morphogene.table.CellText;
import org.morphogene.table.Decimals;

/** The outcome of groups of patients: curves, the log-rank test, Cox models and accuracy. */
public final class SurvivalStudy {
  private static final double USUAL_YEARS = 5;
  private static final int EVENTS_PER_TERM = 5;

  private final Outcomes outcomes;
  private final Grouping grouping;
  private final Map<String, Integer> leftOut = new LinkedHashMap<>();
  private final int[] rows;
  private final FollowUp followUp;
  private final Variable groups;
  private final List<Variable> covariates;
  private final List<KaplanMeier> curves = new ArrayList<>();
  private final SurvivalSummary summary;

  /**
   * Refuses data in which nobody has the event.
   *
   * @param at when to report event-free shares; null for five years, or if the unit is unknown or
   *     follow-up too short, for the median time
   */
  public SurvivalStudy(Outcomes outcomes, Grouping grouping, @Nullable Double at) {
    this.outcomes = outcomes;
    this.grouping = grouping;
    rows = IntStream.range(0, outcomes.times().length).filter(this::isUsable).toArray();
    followUp = outcomes.followUp(rows);
    if (followUp.eventCount() == 0) {
      throw new InputException(
          rows.length == 0
              ? "No row has all that survival analysis needs (" + describe(leftOut) + ")."
              : "None of the %s patients has an event in column %s, so survival cannot be compared."
                  .formatted(rows.length, CellText.quote(outcomes.columns().event())));
    }
    groups = grouping.groups(rows);
    covariates =
        outcomes.covariates().stream()
            .filter(covariate -> !covariate.name().equals(groups.name()))
            .map(covariate -> covariate.select(rows))
            .toList();
    summary = summarise(at == null ? usualTime() : at);
  }

  private boolean isUsable(int row) {
    String reason = "";
    if (Double.isNaN(outcomes.times()[row])) {
      reason = "no time";
    } else if (outcomes.times()[row] < 0) {
      reason = "a negative time";
    } else if (Double.isNaN(outcomes.events()[row])) {
      reason = "no event status";
    } else if (!grouping.variable().isKnown(row)) {
      reason = "no group";
    } else if (outcomes.strata()[row] < 0) {
      reason = "no stratum";
    }
    if (!reason.isEmpty()) {
      leftOut.merge(reason, 1, Integer::sum);
    }
    return reason.isEmpty();
  }

  private double usualTime() {
    double[] times = IntStream.range(0, rows.length).mapToDouble(followUp::time).toArray();
    double usual = Math.rint(USUAL_YEARS * outcomes.unit().perYear);
    return usual <= Summaries.quantile(times, 0.9)
        ? usual
        : Double.parseDouble(Decimals.significant(Summaries.median(times), 2));
  }

  private SurvivalSummary summarise(double at) {
    int[] codes = IntStream.range(0, rows.length).map(groups::code).toArray();
    LogRank logRank = LogRank.of(followUp, codes, groups.levels().size());
    List<Group> described = new ArrayList<>();
    for (String name : groups.levels()) {
      int code = described.size();
      FollowUp own = followUp.where(row -> codes[row] == code);
      KaplanMeier curve = KaplanMeier.of(own);
      curves.add(curve);
      described.add(
          new Group(
              name,
              own.size(),
              own.eventCount(),
              logRank.expected().get(code),
              curve.median(),
              curve.at(at)));
    }
    Prediction prediction = prediction(described, at);
    return new SurvivalSummary(
        logRank.test().chi2(),
        logRank.test().df(),
        logRank.test().p(),
        rows.length,
        followUp.eventCount(),
        leftOut,
        outcomes.columns().time(),
        outcomes.unit(),
        outcomes.columns().event(),
        groups.name(),
        grouping.limits(rows),
        outcomes.strataNames(),
        at,
        described,
        models(prediction),
        prediction,
        crosstabs());
  }

  private @Nullable Prediction prediction(List<Group> described, double at) {
    List<String> named = grouping.lowRiskAmong(groups);
    boolean byOutcome = named.isEmpty() && described.size() == 2;
    Group first = described.get(0);
    List<String> lowRisk =
        byOutcome
            ? List.of(groups.levels().get(first.events() <= first.expectedEvents() ? 0 : 1))
            : named;
    if (lowRisk.isEmpty() || lowRisk.size() == described.size()) {
      return null;
    }
    IntPredicate highRisk = outside(lowRisk);
    return new Prediction(
        lowRisk,
        byOutcome,
        Accuracy.plain(followUp, highRisk),
        Accuracy.at(at, followUp, highRisk));
  }

  private IntPredicate outside(List<String> names) {
    return row -> !names.contains(groups.levels().get(groups.code(row)));
  }

  private List<CoxModel> models(@Nullable Prediction prediction) {
    Map<String, Variable> exposures = new LinkedHashMap<>();
    if (grouping.variable().isNumeric()) {
      exposures.put("Score", grouping.variable().select(rows));
    }
    if (groups.levels().size() > 1) {
      exposures.put("Groups", grouping.baselineFirst(groups));
    }
    if (prediction != null && groups.levels().size() > 2) {
      IntPredicate highRisk = outside(prediction.lowRisk());
      exposures.put(
          "Low risk",
          new Variable(
              groups.name(),
              List.of("the rest", String.join(" + ", prediction.lowRisk())),
              IntStream.range(0, rows.length)
                  .mapToDouble(row -> highRisk.test(row) ? 0 : 1)
                  .toArray()));
    }
    List<CoxModel> models = new ArrayList<>();
    exposures.forEach(
        (name, exposure) -> {
          models.add(CoxModel.fit(name, followUp, List.of(exposure)));
          if (!covariates.isEmpty()) {
            List<Variable> all = Stream.concat(Stream.of(exposure), covariates.stream()).toList();
            models.add(CoxModel.fit(name + ", adjusted", followUp, all));
          }
        });
    if (exposures.isEmpty() && !covariates.isEmpty()) {
      models.add(CoxModel.fit("Covariates", followUp, covariates));
    }
    return models;
  }

  /** The groups against the event, and against each covariate that has few values. */
  private List<Crosstab> crosstabs() {
    if (groups.levels().size() < 2) {
      return List.of();
    }
    double[] events = Arrays.stream(rows).mapToDouble(row -> outcomes.events()[row]).toArray();
    Variable event = new Variable(outcomes.columns().event(), List.of("no event", "event"), events);
    return Stream.concat(Stream.of(event), covariates.stream())
        .filter(Variable::hasFewValues)
        .map(variable -> Crosstab.of(groups, variable.asCategories()))
        .toList();
  }

  public SurvivalSummary summary() {
    return summary;
  }

  /** In the order of the summary's groups. */
  public List<KaplanMeier> curves() {
    return List.copyOf(curves);
  }

  /** What a reader must know to judge the results, a sentence each. */
  public List<String> caveats() {
    List<String> caveats = new ArrayList<>();
    if (!leftOut.isEmpty()) {
      int all = outcomes.times().length;
      caveats.add(
          "Survival analysis leaves out %s of %s rows: %s."
              .formatted(all - rows.length, all, describe(leftOut)));
    }
    for (Group group : summary.groups()) {
      if (group.events() == 0) {
        caveats.add(
            "Group %s has no events, so it has no hazard ratio; the log-rank test still holds."
                .formatted(CellText.quote(group.name())));
      }
    }
    for (CoxModel model : summary.cox()) {
      String name = "The Cox model " + CellText.quote(model.name());
      if (model.patients() < rows.length) {
        caveats.add(
            "Adjusted models leave out %s for lack of a covariate."
                .formatted(Notes.count(rows.length - model.patients(), "patient")));
      }
      if (model.events() < EVENTS_PER_TERM * model.terms().size()) {
        caveats.add(
            "%s has under %s events for each term, so its estimates are unsteady."
                .formatted(name, EVENTS_PER_TERM));
      }
    }
    return caveats.stream().distinct().toList();
  }

  private static String describe(Map<String, Integer> reasons) {
    return reasons.entrySet().stream()
        .map(entry -> entry.getValue() + " with " + entry.getKey())
        .collect(Collectors.joining(", "));
  }
}
