package org.morphogene.expression.input;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.morphogene.expression.Notes;

/** Gene symbols that a spreadsheet took for dates: SEPT2 as 2-Sep, MARCH5 as 2020-03-05. */
final class ExcelDates {
  private static final String MONTH = "(jan|feb|mar|mär|mrz|apr|sep|oct|okt|nov|dec|dez)[a-z]*\\.?";
  private static final Pattern DAY_MONTH =
      Pattern.compile("(?iu)X?(\\d{1,2})[-./ ]+" + MONTH + "(?:[- ]\\d{2,4})?");
  private static final Pattern MONTH_DAY = Pattern.compile("(?iu)" + MONTH + "[-./ ](\\d\\d)");
  private static final Pattern YEAR_FIRST =
      Pattern.compile("\\d{4}[-/](\\d\\d?)[-/](\\d\\d?)(?:[T ][0:]+)?");
  private static final Pattern YEAR_LAST = Pattern.compile("\\d\\d?([./])\\d\\d?\\1\\d{2,4}");
  private static final Pattern SERIAL = Pattern.compile("(3[6-9]|4\\d)\\d{3}");
  private static final LocalDate SERIAL_ZERO = LocalDate.of(1899, 12, 30);
  private static final int LONGEST = 19;
  private static final int MOST_NAMED = 40;

  private ExcelDates() {}

  /** Restores the names that only one gene can have had, and tells of all. */
  static List<String> restore(List<String> names, Notes notes) {
    // Among numeric probe ids, a number of five digits is no date.
    boolean serials = 2 * names.stream().filter(ExcelDates::startsWithDigit).count() < names.size();
    List<String> restored = new ArrayList<>(names);
    List<String> told = new ArrayList<>();
    Map<String, Integer> seen = new HashMap<>();
    for (int row = 0; row < names.size(); row++) {
      String name = names.get(row);
      Optional<String> gene = name.length() > LONGEST ? Optional.empty() : gene(name, serials);
      if (gene.isPresent()) {
        boolean certain = !gene.get().isEmpty() && !gene.get().contains(" ");
        // The two rows named 1-Mar are different genes, so they must not be merged later.
        int repeat = seen.merge(name, 1, Integer::sum);
        restored.set(row, certain ? gene.get() : repeat > 1 ? name + " #" + repeat : name);
        told.add(name + (certain ? " (now " : " (kept; was ") + describe(gene.get()) + ")");
      }
    }
    if (!told.isEmpty()) {
      notes.warn(
          "A spreadsheet has turned %s into dates: %s."
              .formatted(
                  Notes.count(told.size(), "gene name"),
                  String.join(", ", told.stream().distinct().limit(MOST_NAMED).toList())));
    }
    return restored;
  }

  private static String describe(String gene) {
    return gene.isEmpty() ? "an unknown gene" : gene;
  }

  private static boolean startsWithDigit(String name) {
    return !name.isEmpty() && Character.isDigit(name.charAt(0));
  }

  /** Absent if the name is no date; empty text if it is the date of no known gene. */
  private static Optional<String> gene(String name, boolean serials) {
    if (name.chars().noneMatch(c -> "-./ ".indexOf(c) >= 0)) {
      if (!serials || !startsWithDigit(name) || !SERIAL.matcher(name).matches()) {
        return Optional.empty();
      }
      // The number could also be an Entrez id, so it is pointed out but not replaced.
      LocalDate date = SERIAL_ZERO.plusDays(Integer.parseInt(name));
      return Optional.of(gene(date.getMonthValue(), date.getDayOfMonth()))
          .filter(gene -> !gene.isEmpty())
          .map(gene -> "perhaps " + gene);
    }
    Matcher date = DAY_MONTH.matcher(name);
    if (date.matches()) {
      return Optional.of(gene(month(date.group(2)), Integer.parseInt(date.group(1))));
    }
    if (date.usePattern(MONTH_DAY).matches()) {
      return Optional.of(gene(month(date.group(1)), Integer.parseInt(date.group(2))));
    }
    if (date.usePattern(YEAR_FIRST).matches()) {
      return Optional.of(gene(Integer.parseInt(date.group(1)), Integer.parseInt(date.group(2))));
    }
    return date.usePattern(YEAR_LAST).matches() ? Optional.of("") : Optional.empty();
  }

  private static int month(String name) {
    return switch (name.toLowerCase(Locale.ROOT)) {
      case "mar", "mär", "mrz" -> 3;
      case "sep" -> 9;
      case "dec", "dez" -> 12;
      default -> 0;
    };
  }

  private static String gene(int month, int day) {
    if (month == 3 && day >= 1 && day <= 11) {
      return day <= 2 ? "MARC" + day + " or MARCH" + day : "MARCH" + day;
    }
    if (month == 9 && day >= 1 && day <= 15) {
      return day == 15 ? "SEP15" : "SEPT" + day;
    }
    return month == 12 && day == 1 ? "DEC1" : "";
  }
}
