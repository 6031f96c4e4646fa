package org.morphogene.cohort;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.morphogene.core.InputException;
import org.morphogene.table.CellText;
import org.morphogene.table.IdMatcher;
import org.morphogene.table.Table;

/**
 * What is known of the rows of a feature table: its own columns, and those of another table that
 * names the rows, their images or their patients.
 *
 * @param given that other table, with a row for each row of the features
 */
public record Sheet(FeatureTable features, @Nullable Table given) {
  /** The names of a column of patients. */
  public static final List<String> PATIENT =
      List.of("patient", "patient id", "group", "case", "case id");

  private static final Pattern BARCODE = Pattern.compile("(?i)TCGA[-._](\\w{2})[-._](\\w{4})");

  private static final int SAMPLE_BARCODE_CHARS = "TCGA-A1-A0SB-01A".length();

  public static Sheet join(FeatureTable features, @Nullable Path file) {
    if (file == null) {
      return new Sheet(features, null);
    }
    Table table = Table.read(file);
    int id = table.find(FeatureTable.ID).orElse(0);
    for (List<String> names :
        List.of(features.ids(), features.images(), new Sheet(features, null).patients())) {
      int[] rows = IdMatcher.rows(names, table, id);
      Arrays.setAll(
          rows,
          row ->
              rows[row] < 0 || isOtherSlide(names.get(row), table.text(rows[row], id))
                  ? -1
                  : rows[row]);
      if (Arrays.stream(rows).anyMatch(row -> row >= 0)) {
        return new Sheet(features, table.selectRows(rows));
      }
    }
    throw new InputException(
        "%s names none of the rows of %s (%s); its ids look like %s."
            .formatted(
                table.source(),
                features.source(),
                CellText.list(features.ids()),
                CellText.list(table.texts(id))));
  }

  /** Barcodes match by their sample, but what is said of one slide does not hold for another. */
  static boolean isOtherSlide(String name, String match) {
    String own = CellText.key(name);
    String other = CellText.key(match);
    return BARCODE.matcher(match).lookingAt()
        && Math.min(name.length(), match.length()) > SAMPLE_BARCODE_CHARS
        && !own.startsWith(other)
        && !other.startsWith(own);
  }

  /** The given table if there is one, and else the features' own. */
  public Table table() {
    return given == null ? features.table() : given;
  }

  /**
   * Each row's patient: from a column that says so, else from a TCGA barcode. Failing both, each
   * image counts as a patient.
   */
  public List<String> patients() {
    List<String> images = features.images();
    Optional<List<String>> named = patientsIn(table()).or(() -> patientsIn(features.table()));
    return IntStream.range(0, images.size())
        .mapToObj(
            row -> named.map(all -> all.get(row)).filter(p -> !p.isEmpty()).orElse(images.get(row)))
        .map(Sheet::withoutSampleCode)
        .toList();
  }

  private static Optional<List<String>> patientsIn(Table table) {
    return table.find(PATIENT.toArray(String[]::new)).stream().mapToObj(table::labels).findFirst();
  }

  private static String withoutSampleCode(String name) {
    Matcher code = BARCODE.matcher(name);
    return code.lookingAt()
        ? ("TCGA-" + code.group(1) + "-" + code.group(2)).toUpperCase(Locale.ROOT)
        : name;
  }
}
