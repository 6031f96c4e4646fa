package org.morphogene.expression.prognosis.outcome;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.morphogene.core.InputException;
import org.morphogene.table.Table;

class OutcomesTest {
  private static Table column(String name, String... cells) {
    return Table.of("t.csv", List.of(name), Stream.of(cells).map(List::of).toList());
  }

  private static double years(String start, String end) {
    return Dates.yearsBetween(
        Table.of("t.csv", List.of("a", "b"), List.of(List.of(start, end))), 0, 1)[0];
  }

  @ParameterizedTest
  @CsvSource({
    "1,0",
    "1.0,0.0",
    "Yes,no",
    "TRUE,FALSE",
    "DECEASED,LIVING",
    "1:Recurred/Progressed,0:DiseaseFree",
    "Dead,Alive",
    "relapse,No relapse",
    "Event,Censored",
    "Died of Disease,Living"
  })
  void readsEventsAsPeopleWriteThem(String event, String none) {
    assertArrayEquals(
        new double[] {1, 0, Double.NaN, Double.NaN},
        Events.read(column("status", event, none, "NA", "Unknown"), 0, List.of()));
  }

  @ParameterizedTest
  @CsvSource({
    "status,1,2",
    "censored,1,0",
    "alive,yes,no",
    "status,Living,Died of Other Causes",
    "status,1,-1"
  })
  void ambiguousEventsNeedTheirValuesNamed(String name, String none, String event) {
    Table table = column(name, none, event);
    InputException refusal =
        assertThrows(InputException.class, () -> Events.read(table, 0, List.of()));
    assertTrue(refusal.getMessage().contains("--event-values"));
    assertArrayEquals(new double[] {0, 1}, Events.read(table, 0, List.of(event)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "2010-02-01;2014-03-25 00:00:00", "01.02.2010;25.03.2014", "01/02/2010;25/03/2014",
        "2/1/2010;3/25/2014", "1-Feb-2010;March 25, 2014", "01FEB2010;20140325"
      })
  void readsFollowUpFromDates(String start, String end) {
    assertEquals(1513 / 365.25, years(start, end), 1e-12);
  }

  @ParameterizedTest
  @CsvSource({
    "01/02/2010,03/04/2014,day first",
    "25/02/2010,03/25/2014,not a date",
    "25/02/10,25/03/14,not a date"
  })
  void refusesDatesThatAreAmbiguous(String start, String end, String cause) {
    assertTrue(
        assertThrows(InputException.class, () -> years(start, end)).getMessage().contains(cause));
  }

  @Test
  void findsUsualColumnsAndOrdersCategoriesNaturally() {
    Table table = Table.of("t.csv", List.of("OS_STATUS", "OS_MONTHS"), List.of(List.of("1", "2")));
    assertEquals(
        new OutcomeColumns("OS_MONTHS", "OS_STATUS"), OutcomeColumns.find(table).orElseThrow());
    assertEquals(
        List.of("c2", "c10"),
        Variable.categories("", List.of("c10", "", "c2", "unclassified")).levels());
    assertEquals(List.of("low", "High"), Variable.categories("", List.of("High", "low")).levels());
  }
}
