package org.morphogene.expression.input;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.morphogene.core.InputException;
import org.morphogene.expression.Notes;
import org.morphogene.table.CellText;
import org.morphogene.table.IdMatcher;
import org.morphogene.table.Table;
import org.morphogene.table.TableReader;

/** Puts clinical tables beside the samples, by whichever of their columns holds the ids. */
final class ClinicalJoin {
  private final Notes notes;
  private final List<String> samples;
  private Table joined;

  /** A way to join: the ids in a column of what is joined so far, sought in one of the table's. */
  private record Link(Table table, int from, int to, long matches) {}

  private ClinicalJoin(String source, List<String> samples, Notes notes) {
    this.notes = notes;
    this.samples = samples;
    joined = Table.of(source, List.of("sample"), samples.stream().map(List::of).toList());
  }

  /** A row per sample: its id, the clinical tables' columns, and the expression file's own. */
  static Table join(RawTable raw, List<Path> files, Notes notes) {
    ClinicalJoin join = new ClinicalJoin(raw.source(), raw.matrix().samples(), notes);
    join.append(raw.sampleColumns());
    List<Table> waiting = new ArrayList<>();
    for (Path file : files) {
      if (ClsFile.isNamedSo(file)) {
        join.append(ClsFile.read(file, join.samples.size()));
      } else {
        waiting.add(read(file));
      }
    }
    // Best first, so that cBioPortal's sample table can lead to its patient table.
    while (!waiting.isEmpty()) {
      Link best =
          waiting.stream()
              .map(join::bestLink)
              .max(Comparator.comparing(Link::matches))
              .orElseThrow();
      waiting.remove(best.table);
      join.add(best);
    }
    return join.joined;
  }

  private static Table read(Path file) {
    try (TableReader table = TableReader.open(file)) {
      return GeoFile.kind(table).equals("series_matrix")
          ? GeoFile.clinical(table)
          : Table.read(table);
    }
  }

  private Link bestLink(Table table) {
    int[] targets = idColumns(table);
    Link best = new Link(table, 0, targets[0], 0);
    for (int from = 0; from < joined.columns().size() && best.matches < samples.size(); from++) {
      if (from > 0 && !leadsOn(joined.columns().get(from))) {
        continue;
      }
      List<String> ids = joined.texts(from);
      for (int i = 0; i < targets.length && best.matches < samples.size(); i++) {
        List<String> candidates = table.texts(targets[i]).stream().distinct().toList();
        long matches = Arrays.stream(IdMatcher.match(ids, candidates)).filter(m -> m >= 0).count();
        if (matches > best.matches) {
          best = new Link(table, from, targets[i], matches);
        }
      }
    }
    return best;
  }

  private static boolean leadsOn(String column) {
    return Names.isSampleHeading(column)
        || column.equals("title")
        || column.equals("geo_accession");
  }

  /** The columns that could hold ids, with the likeliest first. Ages and times cannot. */
  private static int[] idColumns(Table table) {
    List<String> names = table.columns();
    return IntStream.range(0, names.size())
        .filter(c -> c == 0 || Names.isIdHeading(names.get(c)) || couldHoldIds(table, c))
        .boxed()
        .sorted(
            Comparator.comparing((Integer c) -> -Set.copyOf(table.texts(c)).size())
                .thenComparing(c -> !Names.isIdHeading(names.get(c))))
        .mapToInt(Integer::intValue)
        .toArray();
  }

  private static boolean couldHoldIds(Table table, int column) {
    int distinct = Set.copyOf(table.texts(column)).size();
    return table.isNumeric(column)
        ? CellText.key(table.columns().get(column)).matches(".*(id|number|no)")
        : 2 * distinct > table.rowCount();
  }

  private void add(Link link) {
    Table table = link.table;
    List<String> ids = table.texts(link.to);
    if (link.matches == 0) {
      throw new InputException(
          "%s has none of the samples (%s); its ids look like %s."
              .formatted(table.source(), CellText.list(samples), CellText.list(ids)));
    }
    int[] rows = IdMatcher.rows(joined.texts(link.from), table, link.to);
    List<String> unmatched =
        IntStream.range(0, rows.length).filter(s -> rows[s] < 0).mapToObj(samples::get).toList();
    Set<String> unused = new LinkedHashSet<>(ids);
    Arrays.stream(rows).filter(row -> row >= 0).forEach(row -> unused.remove(ids.get(row)));
    notes.note(
        "%s describes %s of the %s, by its column %s."
            .formatted(
                table.source(),
                link.matches,
                Notes.count(samples.size(), "sample"),
                CellText.quote(table.columns().get(link.to))));
    if (!unmatched.isEmpty()) {
      notes.warn(
          "%s has no row for %s: %s."
              .formatted(
                  table.source(),
                  Notes.count(unmatched.size(), "sample"),
                  CellText.list(unmatched)));
    }
    if (!unused.isEmpty()) {
      notes.note(
          "%s has %s without expression values: %s."
              .formatted(table.source(), Notes.count(unused.size(), "id"), CellText.list(unused)));
    }
    int[] columns = IntStream.range(0, table.columns().size()).filter(c -> c != link.to).toArray();
    append(table.selectRows(rows).selectColumns(columns));
  }

  /** Where both have a column of one name, the newcomer's replaces the other. */
  private void append(Table more) {
    int[] added =
        IntStream.range(0, more.columns().size())
            .filter(c -> !more.columns().get(c).isEmpty())
            .filter(c -> !more.columns().get(c).equalsIgnoreCase("sample"))
            .toArray();
    if (added.length == 0) {
      return;
    }
    Set<String> names = Set.copyOf(more.columns());
    int[] kept =
        IntStream.range(0, joined.columns().size())
            .filter(c -> c == 0 || !names.contains(joined.columns().get(c)))
            .toArray();
    for (int c = 1; c < joined.columns().size(); c++) {
      String name = joined.columns().get(c);
      if (names.contains(name)
          && !joined.texts(c).equals(more.texts(more.columns().indexOf(name)))) {
        notes.warn(
            "Column %s of %s replaces a different one of the same name."
                .formatted(CellText.quote(name), more.source()));
      }
    }
    String source = kept.length == 1 ? more.source() : joined.source() + " with " + more.source();
    joined = joined.selectColumns(kept).beside(more.selectColumns(added), source);
  }
}
