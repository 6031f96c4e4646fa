package org.morphogene.stats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.morphogene.core.Seeds;

/** Folds for cross-validation. */
public final class Folds {
  private Folds() {}

  /**
   * Each row's fold, from 0. The rows of a group (a patient) share a fold, and each label is spread
   * as evenly as the groups allow. With fewer groups than folds, the last folds are empty.
   *
   * @param labels from 0; all the same when there are no classes
   */
  public static int[] byGroup(List<?> groups, int[] labels, int folds, long seed) {
    Map<Object, List<Integer>> rowsOfGroup = new LinkedHashMap<>();
    for (int row = 0; row < labels.length; row++) {
      rowsOfGroup.computeIfAbsent(groups.get(row), group -> new ArrayList<>()).add(row);
    }
    List<List<Integer>> largestFirst = new ArrayList<>(rowsOfGroup.values());
    Collections.shuffle(largestFirst, new Random(Seeds.stream(seed).nextLong()));
    largestFirst.sort(Comparator.comparingInt(rows -> -rows.size()));
    int[][] held = new int[folds][Arrays.stream(labels).max().orElse(0) + 1];
    int[] foldOfRow = new int[labels.length];
    for (List<Integer> rows : largestFirst) {
      int fold =
          IntStream.range(0, folds)
              .boxed()
              .min(
                  Comparator.<Integer>comparingLong(
                          f -> rows.stream().mapToLong(row -> held[f][labels[row]]).sum())
                      .thenComparingInt(f -> Arrays.stream(held[f]).sum()))
              .orElseThrow();
      for (int row : rows) {
        held[fold][labels[row]]++;
        foldOfRow[row] = fold;
      }
    }
    return foldOfRow;
  }
}
