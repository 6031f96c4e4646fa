package org.morphogene.cohort;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.morphogene.core.Seeds;
import org.morphogene.core.Work;
import org.morphogene.stats.Folds;

/** Repeated cross-validation that keeps each patient's rows together. */
public record Validation(int folds, int repeats, long seed) {

  /** The rows that one model does not see. */
  public record Fold(int repeat, int[] heldOut) {}

  /** Runs a task on each fold, giving it the other rows' cases. */
  public <T> List<T> run(Cases cases, Work work, BiFunction<Cases, Fold, T> task) {
    int count = Math.min(folds, cases.patientCount());
    List<int[]> deals = IntStream.range(0, repeats).mapToObj(r -> deal(cases, count, r)).toList();
    return work.map(
        "Cross-validation",
        repeats * count,
        index -> {
          int[] foldOfRow = deals.get(index / count);
          int fold = index % count;
          return task.apply(
              cases.select(
                  IntStream.range(0, cases.size()).filter(r -> foldOfRow[r] != fold).toArray()),
              new Fold(
                  index / count,
                  IntStream.range(0, cases.size()).filter(r -> foldOfRow[r] == fold).toArray()));
        });
  }

  /**
   * Patients are dealt whatever their number of rows, or every repeat would deal them alike. Each
   * counts for the rarest class that it has.
   */
  private int[] deal(Cases cases, int count, int repeat) {
    int[] counts = cases.counts();
    Map<String, Integer> rarest = new LinkedHashMap<>();
    for (int row = 0; row < cases.size(); row++) {
      rarest.merge(
          cases.patients().get(row), cases.labels()[row], (a, b) -> counts[b] < counts[a] ? b : a);
    }
    List<String> patients = new ArrayList<>(rarest.keySet());
    int[] dealt =
        Folds.byGroup(
            patients,
            rarest.values().stream().mapToInt(Integer::intValue).toArray(),
            count,
            Seeds.stream(seed, repeat).nextLong());
    Map<String, Integer> foldOfPatient = new LinkedHashMap<>();
    IntStream.range(0, dealt.length).forEach(i -> foldOfPatient.put(patients.get(i), dealt[i]));
    return cases.patients().stream().mapToInt(foldOfPatient::get).toArray();
  }
}
