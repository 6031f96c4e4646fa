package org.morphogene.expression.prognosis.outcome;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.morphogene.stats.Summaries;
import org.morphogene.table.CellText;
import org.morphogene.table.Decimals;

/**
 * Which patients are compared.
 *
 * @param variable categories, or a score to be cut into groups
 * @param cuts the lowest score of each group but the first; none to split at the median
 * @param baseline the group that hazard ratios refer to; empty for the first
 * @param lowRisk the groups predicted to stay free of the event; none to go by their names
 */
public record Grouping(
    Variable variable, List<Double> cuts, String baseline, List<String> lowRisk) {
  private static final Set<String> LOW_RISK_NAMES = Set.of("goodup", "good", "lowrisk");

  /** One label for each row; empty text leaves a row out. */
  public static Grouping of(String name, List<String> labels) {
    return new Grouping(Variable.categories(name, labels), List.of(), "", List.of());
  }

  /** The groups of these rows, all of which have a value. */
  Variable groups(int[] rows) {
    Variable picked = variable.select(rows);
    if (!picked.isNumeric()) {
      return picked;
    }
    List<Double> limits = limits(rows);
    double[] codes =
        Arrays.stream(picked.values())
            .map(s -> (double) limits.stream().filter(cut -> s >= cut).count())
            .toArray();
    return new Variable(picked.name(), names(limits), codes)
        .select(IntStream.range(0, rows.length).toArray());
  }

  /** The lowest score of each group but the first; none for categories. */
  List<Double> limits(int[] rows) {
    if (!variable.isNumeric() || !cuts.isEmpty()) {
      return cuts.stream().sorted().distinct().toList();
    }
    double[] scores = variable.select(rows).values();
    double median = Summaries.median(scores);
    return List.of(Arrays.stream(scores).filter(score -> score > median).min().orElse(median));
  }

  private List<String> names(List<Double> limits) {
    if (cuts.isEmpty()) {
      return List.of("low", "high");
    }
    List<String> names = new ArrayList<>();
    String from = "";
    for (double limit : limits) {
      names.add(from + "below " + Decimals.shortest(limit));
      from = Decimals.shortest(limit) + " to ";
    }
    names.add(Decimals.shortest(limits.get(limits.size() - 1)) + " or more");
    return names;
  }

  /** The same groups with the baseline first. */
  Variable baselineFirst(Variable groups) {
    if (baseline.isEmpty()) {
      return groups;
    }
    int first = Variable.indexOf(baseline, groups.levels(), groups.name());
    List<String> levels = new ArrayList<>(groups.levels());
    levels.add(0, levels.remove(first));
    return new Variable(
        groups.name(),
        levels,
        Arrays.stream(groups.values()).map(k -> k == first ? 0 : k < first ? k + 1 : k).toArray());
  }

  /** Those that the user named, or else those named good, good-up or low risk. */
  List<String> lowRiskAmong(Variable groups) {
    if (!lowRisk.isEmpty()) {
      return lowRisk.stream()
          .map(
              typed -> groups.levels().get(Variable.indexOf(typed, groups.levels(), groups.name())))
          .distinct()
          .toList();
    }
    boolean isRisk = CellText.key(groups.name()).contains("risk");
    return groups.levels().stream()
        .filter(
            level ->
                LOW_RISK_NAMES.contains(CellText.key(level))
                    || (isRisk && level.equalsIgnoreCase("low")))
        .toList();
  }
}
