package org.morphogene.expression.input;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.morphogene.table.Table;

/** Collects what GEO's header lines say about each sample, as columns. */
final class GeoSamples {
  private static final Pattern ATTRIBUTE =
      Pattern.compile(
          "(?i)!sample_(title|source_name|characteristics|description|organism|platform_id)"
              + "(?:_ch1|(_ch\\d))?");

  /** Older records put several pairs in one cell. */
  private static final Pattern PAIRS = Pattern.compile(";\\s*(?=[^:;]{1,60}:)");

  private final Map<String, Map<String, String>> columns = new LinkedHashMap<>();

  /** Takes a line such as {@code !Sample_title}; protocols and contact details are passed over. */
  void addAttribute(String sample, String attribute, String value) {
    Matcher name = ATTRIBUTE.matcher(attribute);
    if (!name.matches() || value.isEmpty()) {
      return;
    }
    String column = name.group(1).toLowerCase(Locale.ROOT);
    String channel = name.group(2) == null ? "" : name.group(2);
    if (!column.equals("characteristics") || !value.contains(":")) {
      add(sample, column + channel, value);
      return;
    }
    // Filed by key, since the same line holds different keys when a sample lacks one.
    for (String pair : PAIRS.split(value, -1)) {
      List<String> parts = Arrays.stream(pair.split(":", 2)).map(String::strip).toList();
      add(
          sample,
          (parts.size() == 2 ? parts.get(0) : column) + channel,
          parts.get(parts.size() - 1));
    }
  }

  void add(String sample, String column, String value) {
    columns
        .computeIfAbsent(column, name -> new HashMap<>())
        .merge(sample, value, (earlier, later) -> earlier + "; " + later);
  }

  Table table(String source, List<String> samples) {
    return Table.of(
        source,
        List.copyOf(columns.keySet()),
        samples.stream()
            .map(id -> columns.values().stream().map(cells -> cells.getOrDefault(id, "")).toList())
            .toList());
  }
}
