package org.morphogene.expression.prognosis;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.morphogene.expression.prognosis.outcome.Variable;
import org.morphogene.stats.Interval;
import org.morphogene.stats.Summaries;

/** A score's or gene's mean in each group of samples, with Student's 95% interval. */
public record GroupMeans(String measure, String groupColumn, List<Group> groups) {

  /** {@code samples} counts those with a value. */
  public record Group(String name, int samples, Interval mean) {}

  public static GroupMeans of(Signature.Score score, Variable by) {
    List<Group> groups = new ArrayList<>();
    for (String name : by.levels()) {
      int code = groups.size();
      double[] values =
          Summaries.known(
              IntStream.range(0, score.values().length)
                  .filter(s -> by.code(s) == code)
                  .mapToDouble(s -> score.values()[s])
                  .toArray());
      groups.add(new Group(name, values.length, Summaries.meanInterval(values)));
    }
    return new GroupMeans(score.column(), by.name(), groups);
  }
}
