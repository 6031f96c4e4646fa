package org.morphogene.expression.prognosis.outcome;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.morphogene.table.Table;

/**
 * Where a table keeps the outcome.
 *
 * @param time the length of follow-up, or its last date if there is a {@code start}
 * @param eventValues the values that mean an event; empty for the usual spellings
 */
public record OutcomeColumns(
    String time, @Nullable String start, String event, List<String> eventValues) {
  private static final List<String> ENDPOINTS =
      List.of("", "dmfs", "rfs", "os", "overall survival", "survival", "dss", "dfs", "pfs", "pfi");

  public OutcomeColumns(String time, String event) {
    this(time, null, event, List.of());
  }

  /** The first pair with usual names, such as time and event, or OS_MONTHS and OS_STATUS. */
  public static Optional<OutcomeColumns> find(Table table) {
    for (String endpoint : ENDPOINTS) {
      OptionalInt time =
          table.find(
              Stream.of("time", "", "follow-up", "follow-up time")
                  .flatMap(
                      stem -> Stream.of("", "years", "months", "days").map(unit -> stem + unit))
                  .filter(ending -> !ending.isEmpty())
                  .map(ending -> endpoint + ending)
                  .toArray(String[]::new));
      OptionalInt event =
          table.find(
              endpoint + "event", endpoint + "status", endpoint.isEmpty() ? "event" : endpoint);
      if (time.isPresent() && event.isPresent()) {
        return Optional.of(
            new OutcomeColumns(
                table.columns().get(time.getAsInt()), table.columns().get(event.getAsInt())));
      }
    }
    return Optional.empty();
  }
}
