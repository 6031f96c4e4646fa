package org.morphogene.table;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.morphogene.core.InputException;

/** Finds what separates the cells: the character that cuts the first lines most evenly. */
final class Separators {
  private static final int LINES_PROBED = 60;
  private static final int CHARS_PROBED = 100_000;
  private static final int REMARKS_PROBED = 50_000;
  private static final Pattern EXCEL_HINT = Pattern.compile("(?i)\"?sep=([,;|\t])\"?[,;\t]*");

  private Separators() {}

  static char detect(Lines lines) {
    if (lines.isSheet()) {
      return '\t';
    }
    String first = lines.peek(0);
    Matcher hint = EXCEL_HINT.matcher(first == null ? "" : first);
    if (hint.matches()) {
      lines.next();
      return hint.group(1).charAt(0);
    }
    List<String> sample = sample(lines);
    char best = '\t';
    int bestScore = 0;
    for (char separator : "\t;,| ".toCharArray()) {
      Splitter splitter = new Splitter(separator, lines.name());
      List<Integer> sizes = sample.stream().map(line -> splitter.split(line, 0).size()).toList();
      List<Integer> cut = sizes.stream().filter(size -> size > 1).toList();
      if (cut.isEmpty() || (separator == ' ' && 2 * cut.size() <= sizes.size())) {
        continue;
      }
      if (separator == '\t' && 2 * cut.size() > sizes.size()) {
        return separator;
      }
      int usual = commonest(cut);
      int even = (int) cut.stream().filter(size -> size == usual).count();
      boolean shortHeader = usual > 2 && sizes.get(0) == usual - 1;
      int score = cut.size() + even + (shortHeader ? 1 : 0);
      // Titles and names are full of spaces, so spaces must do better than a real separator.
      boolean plausible = separator != ' ' || bestScore == 0 || score == 2 * sizes.size();
      if (score > bestScore && plausible) {
        best = separator;
        bestScore = score;
      }
    }
    return best;
  }

  /** The larger one wins a tie. */
  static int commonest(Collection<Integer> values) {
    Map<Integer, Long> counts =
        values.stream()
            .collect(
                Collectors.groupingBy(Function.identity(), TreeMap::new, Collectors.counting()));
    return counts.entrySet().stream()
        .reduce((a, b) -> a.getValue() > b.getValue() ? a : b)
        .map(Map.Entry::getKey)
        .orElse(0);
  }

  private static List<String> sample(Lines lines) {
    List<String> sample = new ArrayList<>();
    long chars = 0;
    for (int i = 0; i < REMARKS_PROBED && sample.size() < LINES_PROBED; i++) {
      String line = lines.peek(i);
      if (line == null || (chars > CHARS_PROBED && sample.size() > 2)) {
        break;
      }
      if (line.chars().limit(LINES_PROBED).filter(c -> c < '\t').count() > 2) {
        throw new InputException(
            lines.name() + " is not a text table; save it as CSV (UTF-8), TSV or .xlsx.");
      }
      if (!line.isBlank() && !Remarks.isRemark(line)) {
        sample.add(line);
        chars += line.length();
      }
    }
    return sample;
  }
}
