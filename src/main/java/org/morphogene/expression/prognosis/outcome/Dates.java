package org.morphogene.expression.prognosis.outcome;

import java.text.ParsePosition;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.morphogene.table.CellText;
import org.morphogene.table.Table;

/** Follow-up from two columns of dates with four-digit years. */
final class Dates {
  private static final double DAYS_PER_YEAR = 365.25;
  private static final Pattern CLOCK = Pattern.compile("[ T]\\d{1,2}:\\d\\d.*");
  private static final Pattern SEPARATORS = Pattern.compile("[-/., ]+");
  private static final Pattern DOTTED = Pattern.compile("\\d+\\.\\d+\\.\\d+.*");
  private static final List<DateTimeFormatter> DAY_FIRST = formats("d M uuuu");
  private static final List<DateTimeFormatter> MONTH_FIRST = formats("M d uuuu");

  private Dates() {}

  private static List<DateTimeFormatter> formats(String numeric) {
    return Stream.of(
            "uuuu M d",
            "uuuuMMdd",
            numeric,
            "d MMM uuuu",
            "d MMMM uuuu",
            "dMMMuuuu",
            "MMM d uuuu",
            "MMMM d uuuu")
        .map(
            pattern ->
                new DateTimeFormatterBuilder()
                    .parseCaseInsensitive()
                    .appendPattern(pattern)
                    .toFormatter(Locale.ENGLISH)
                    .withResolverStyle(ResolverStyle.STRICT))
        .toList();
  }

  /** NaN where a date is missing. Day and month are read in the one order that fits every cell. */
  static double[] yearsBetween(Table table, int start, int end) {
    double[] dayFirst = days(table, start, end, DAY_FIRST);
    double[] monthFirst = days(table, start, end, MONTH_FIRST);
    int dayFirstFails = firstUnreadable(dayFirst);
    int monthFirstFails = firstUnreadable(monthFirst);
    boolean bothFit = dayFirstFails == dayFirst.length && monthFirstFails == dayFirst.length;
    int cell =
        bothFit ? Arrays.mismatch(dayFirst, monthFirst) : Math.max(dayFirstFails, monthFirstFails);
    if (cell >= 0 && cell < dayFirst.length) {
      int column = cell % 2 == 0 ? start : end;
      // Dates with dots are day first wherever they are used.
      if (!(bothFit && DOTTED.matcher(table.text(cell / 2, column)).matches())) {
        throw table.refusal(
            cell / 2,
            column,
            (bothFit ? "could be day first or month first" : "is not a date like the others")
                + "; write the dates as 2019-03-25");
      }
    }
    double[] days = dayFirstFails == dayFirst.length ? dayFirst : monthFirst;
    return IntStream.range(0, table.rowCount())
        .mapToDouble(row -> (days[2 * row + 1] - days[2 * row]) / DAYS_PER_YEAR)
        .toArray();
  }

  /** The start and end of each row in turn. */
  private static double[] days(Table table, int start, int end, List<DateTimeFormatter> formats) {
    double[] days = new double[2 * table.rowCount()];
    Arrays.setAll(days, cell -> day(table.text(cell / 2, cell % 2 == 0 ? start : end), formats));
    return days;
  }

  /** Infinite if the text is no date. */
  private static double day(String text, List<DateTimeFormatter> formats) {
    if (CellText.isMissing(text)) {
      return Double.NaN;
    }
    String words = SEPARATORS.matcher(CLOCK.matcher(text).replaceFirst("")).replaceAll(" ");
    for (DateTimeFormatter format : formats) {
      ParsePosition position = new ParsePosition(0);
      if (format.parseUnresolved(words, position) != null
          && position.getIndex() == words.length()) {
        try {
          return (double) LocalDate.parse(words, format).toEpochDay();
        } catch (DateTimeParseException e) {
          break; // Such as month 13.
        }
      }
    }
    return Double.POSITIVE_INFINITY;
  }

  private static int firstUnreadable(double[] days) {
    return IntStream.range(0, days.length)
        .filter(cell -> Double.isInfinite(days[cell]))
        .findFirst()
        .orElse(days.length);
  }
}
