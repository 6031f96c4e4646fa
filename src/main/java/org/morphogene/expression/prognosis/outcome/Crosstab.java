package org.morphogene.expression.prognosis.outcome;

import java.util.List;
import java.util.stream.IntStream;
import org.morphogene.stats.FisherTest;

/** The counts of two categorical variables over the rows that have both, with Fisher's test. */
public record Crosstab(
    String rowVariable,
    List<String> rowLevels,
    String columnVariable,
    List<String> columnLevels,
    int[][] counts,
    int leftOut,
    FisherTest fisher) {

  public static Crosstab of(Variable allRows, Variable allColumns) {
    int size = allRows.values().length;
    int[] known =
        IntStream.range(0, size).filter(i -> allRows.isKnown(i) && allColumns.isKnown(i)).toArray();
    Variable rows = allRows.select(known);
    Variable columns = allColumns.select(known);
    int[][] counts = new int[rows.levels().size()][columns.levels().size()];
    for (int i = 0; i < known.length; i++) {
      counts[rows.code(i)][columns.code(i)]++;
    }
    return new Crosstab(
        rows.name(),
        rows.levels(),
        columns.name(),
        columns.levels(),
        counts,
        size - known.length,
        FisherTest.of(counts));
  }
}
