package org.morphogene.expression.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.morphogene.expression.ExpressionMatrix;
import org.morphogene.expression.Notes;
import org.morphogene.stats.Summaries;
import org.morphogene.table.CellText;

/** How the rows of one gene become one. */
public enum Collapse {
  /** Each sample's mean over the rows that have a value. */
  MEAN,
  /** The row with the highest mean. */
  HIGHEST;

  /** A row per name, in order of first appearance. Rows with an empty name are left out. */
  ExpressionMatrix apply(ExpressionMatrix matrix, List<String> names, Notes notes) {
    Map<String, List<double[]>> rows = new LinkedHashMap<>();
    for (int row = 0; row < names.size(); row++) {
      rows.computeIfAbsent(names.get(row), name -> new ArrayList<>(1)).add(matrix.values()[row]);
    }
    rows.remove("");
    List<String> repeated =
        rows.entrySet().stream()
            .filter(e -> e.getValue().size() > 1)
            .map(Map.Entry::getKey)
            .toList();
    if (!repeated.isEmpty()) {
      notes.note(
          "%s had several rows (%s); %s."
              .formatted(
                  Notes.count(repeated.size(), "gene"),
                  CellText.list(repeated),
                  this == MEAN ? "they were averaged" : "the one with the highest mean was kept"));
    }
    return new ExpressionMatrix(
        List.copyOf(rows.keySet()),
        matrix.samples(),
        rows.values().stream().map(this::merge).toArray(double[][]::new));
  }

  private double[] merge(List<double[]> rows) {
    if (rows.size() == 1) {
      return rows.get(0);
    }
    if (this == HIGHEST) {
      return Collections.max(rows, Comparator.comparingDouble(Collapse::level));
    }
    double[] sums = new double[rows.get(0).length];
    int[] counts = new int[sums.length];
    for (double[] row : rows) {
      for (int sample = 0; sample < row.length; sample++) {
        if (!Double.isNaN(row[sample])) {
          sums[sample] += row[sample];
          counts[sample]++;
        }
      }
    }
    Arrays.setAll(sums, sample -> sums[sample] / counts[sample]);
    return sums;
  }

  private static double level(double[] row) {
    double mean = Summaries.mean(row);
    return Double.isNaN(mean) ? Double.NEGATIVE_INFINITY : mean;
  }
}
