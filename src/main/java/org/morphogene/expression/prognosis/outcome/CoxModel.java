package org.morphogene.expression.prognosis.outcome;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.morphogene.stats.Interval;
import org.morphogene.stats.Summaries;
import org.morphogene.stats.survival.ChiSquared;
import org.morphogene.stats.survival.Cox;
import org.morphogene.stats.survival.FollowUp;
import org.morphogene.table.Decimals;

/**
 * A Cox regression on named variables, over the patients who have them all.
 *
 * @param proportionalHazards the test of all terms together; a small p speaks against the model
 */
public record CoxModel(
    String name,
    int patients,
    int events,
    List<Term> terms,
    double logLikelihood,
    ChiSquared likelihoodRatio,
    Interval concordance,
    ChiSquared proportionalHazards) {

  /**
   * A category against its variable's baseline, or a number (the level is then empty).
   *
   * @param per the step of a number that the hazard ratio is for; the coefficient is for a step of
   *     1
   * @param proportionalHazardsP for the variable as a whole
   * @param note why there is no hazard ratio, or empty
   */
  public record Term(
      String variable,
      String level,
      String baseline,
      double per,
      double coefficient,
      double standardError,
      Interval hazardRatio,
      double p,
      double proportionalHazardsP,
      String note) {

    public String label() {
      return level.isEmpty()
          ? variable + ", per " + (per == 1 ? "unit" : Decimals.shortest(per))
          : variable + ": " + level + " vs " + baseline;
    }
  }

  private record Column(
      int variable, String level, String baseline, double[] values, String note) {}

  /** A variable's baseline is its first category that has events. */
  static CoxModel fit(String name, FollowUp everyone, List<Variable> allVariables) {
    int[] rows =
        IntStream.range(0, everyone.size())
            .filter(row -> allVariables.stream().allMatch(variable -> variable.isKnown(row)))
            .toArray();
    FollowUp followUp = everyone.select(rows);
    List<Column> columns = new ArrayList<>();
    List<int[]> sets = new ArrayList<>();
    for (Variable variable : allVariables) {
      int first = columns.size();
      columns.addAll(columns(sets.size(), variable.select(rows), followUp));
      sets.add(IntStream.range(first, columns.size()).toArray());
    }
    sets.add(IntStream.range(0, columns.size()).toArray());
    Cox cox = new Cox(followUp, columns.stream().map(Column::values).toArray(double[][]::new));
    List<ChiSquared> drift = cox.proportionalHazards(sets);
    List<Term> terms = new ArrayList<>();
    for (Cox.Coefficient coefficient : cox.coefficients()) {
      Column column = columns.get(terms.size());
      double per = column.level.isEmpty() ? readableStep(column.values) : 1;
      terms.add(
          new Term(
              allVariables.get(column.variable).name(),
              column.level,
              column.baseline,
              per,
              coefficient.value(),
              coefficient.standardError(),
              coefficient.hazardRatio(per),
              coefficient.p(),
              drift.get(column.variable).p(),
              note(coefficient.state(), column)));
    }
    return new CoxModel(
        name,
        rows.length,
        followUp.eventCount(),
        terms,
        cox.logLikelihood(),
        cox.likelihoodRatio(),
        cox.concordance(),
        drift.get(allVariables.size()));
  }

  /**
   * One unit, unless that is so far from the values' spread that the ratio would be huge or 1.00.
   */
  private static double readableStep(double[] values) {
    double sd = Summaries.sd(values);
    return sd >= 100 || (sd > 0 && sd < 0.1) ? Math.pow(10, Math.floor(Math.log10(sd))) : 1;
  }

  private static List<Column> columns(int index, Variable variable, FollowUp followUp) {
    List<String> levels = variable.levels();
    if (levels.size() < 2) {
      return List.of(new Column(index, "", "", variable.values(), ""));
    }
    int[] events = new int[levels.size()];
    IntStream.range(0, followUp.size())
        .filter(followUp::event)
        .forEach(row -> events[variable.code(row)]++);
    int baseline =
        IntStream.range(0, events.length).filter(k -> events[k] > 0).findFirst().orElse(0);
    return IntStream.range(0, levels.size())
        .filter(k -> k != baseline)
        .mapToObj(
            k ->
                new Column(
                    index,
                    levels.get(k),
                    levels.get(baseline),
                    Arrays.stream(variable.values()).map(code -> code == k ? 1 : 0).toArray(),
                    events[k] == 0 ? "no events in " + levels.get(k) : ""))
        .toList();
  }

  private static String note(Cox.State state, Column column) {
    if (state == Cox.State.ESTIMATED) {
      return "";
    }
    if (!column.note.isEmpty()) {
      return column.note;
    }
    return state == Cox.State.UNBOUNDED
        ? "too few events for an estimate"
        : "constant, or implied by other terms";
  }
}
