package org.morphogene.expression.input;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.morphogene.core.InputException;
import org.morphogene.expression.Dataset;
import org.morphogene.expression.ExpressionMatrix;
import org.morphogene.expression.Normalise;
import org.morphogene.expression.Notes;
import org.morphogene.expression.Scale;
import org.morphogene.table.CellText;
import org.morphogene.table.Table;
import org.morphogene.table.TableReader;

/**
 * Reads an expression file of any kind into a row per gene, with its samples' clinical data.
 *
 * @param platform a table of each probe's gene
 * @param geneColumn the column that names the genes, in the platform table if there is one
 * @param where a condition on the clinical columns; see {@link Table#where}
 */
public record DatasetReader(
    SamplesIn samplesIn,
    @Nullable Path platform,
    @Nullable String geneColumn,
    Collapse collapse,
    List<Path> clinical,
    @Nullable String where) {

  public static final DatasetReader DEFAULT =
      new DatasetReader(SamplesIn.AUTO, null, null, Collapse.MEAN, List.of(), null);

  /** The file's own values and row names. */
  public Dataset asWritten(Path file, Notes listener) {
    return read(file, null, false, listener);
  }

  /** The file's own row names, with log2 values. */
  public Dataset onLogScale(Path file, Scale scale, Notes listener) {
    return read(file, scale, false, listener);
  }

  /** Log2 values, gene symbols if the file has them beside its probes, and no empty samples. */
  public Dataset forAnalysis(Path file, Scale scale, Notes listener) {
    return read(file, scale, true, listener);
  }

  private Dataset read(Path file, @Nullable Scale scale, boolean forAnalysis, Notes listener) {
    List<String> said = new ArrayList<>();
    Notes notes =
        new Notes() {
          @Override
          public void note(String sentence) {
            said.add(sentence);
            listener.note(sentence);
          }

          @Override
          public void warn(String sentence) {
            said.add(sentence);
            listener.warn(sentence);
          }
        };
    RawTable raw = readRaw(file, notes);
    List<String> names = ExcelDates.restore(geneNames(raw, forAnalysis, notes), notes);
    Table facts = ClinicalJoin.join(raw, clinical, notes);
    int[] samples = pickSamples(raw, facts, forAnalysis, notes);
    ExpressionMatrix matrix = raw.matrix();
    if (scale != null) {
      // Before merging and picking: library sizes need all rows, and the scale shows best in all.
      matrix = Normalise.log2(matrix, scale, notes);
    }
    matrix = collapse.apply(matrix, names, notes);
    Dataset all = new Dataset(raw.source(), matrix, facts, List.copyOf(said));
    return samples.length == matrix.sampleCount() ? all : all.selectSamples(samples);
  }

  private RawTable readRaw(Path file, Notes notes) {
    RawTable raw;
    try (TableReader table = TableReader.open(file)) {
      if (!GeoFile.kind(table).isEmpty()) {
        raw = GeoFile.read(table, notes);
      } else if (GctFile.holds(table)) {
        raw = GctFile.read(table, notes);
      } else {
        raw = PlainTable.read(table, samplesIn, notes);
      }
    }
    notes.note(
        "Read %s by %s from %s."
            .formatted(
                Notes.count(raw.matrix().geneCount(), "feature"),
                Notes.count(raw.matrix().sampleCount(), "sample"),
                raw.source()));
    if (!raw.geneColumns().columns().isEmpty()) {
      notes.note("Not taken for samples: " + CellText.list(raw.geneColumns().columns()) + ".");
    }
    if (!raw.sampleColumns().columns().isEmpty()) {
      notes.note(
          "Sample annotations in the file: " + CellText.list(raw.sampleColumns().columns()) + ".");
    }
    return raw;
  }

  /** A name per row; an empty one leaves the row out. */
  private List<String> geneNames(RawTable raw, boolean preferSymbols, Notes notes) {
    List<String> ids = raw.matrix().genes();
    Table others = raw.geneColumns();
    if (platform != null) {
      Platform probes = Platform.read(platform, geneColumn, ids);
      return named(probes.symbols(ids), ids, probes.source(), notes);
    }
    if (geneColumn != null && !CellText.key(geneColumn).equals(CellText.key(raw.idColumn()))) {
      List<String> cells = others.texts(others.column(geneColumn));
      String source = "column " + CellText.quote(geneColumn);
      return named(cells.stream().map(Platform::symbol).toList(), ids, source, notes);
    }
    OptionalInt symbols = geneColumn == null ? symbolColumn(raw) : OptionalInt.empty();
    if (symbols.isPresent()) {
      String name = CellText.quote(others.columns().get(symbols.getAsInt()));
      if (preferSymbols) {
        notes.note("Rows are named by column " + name + " where it gives a gene.");
        List<String> cells = others.texts(symbols.getAsInt());
        ids = firstPresent(cells.stream().map(Platform::symbol).toList(), ids);
      } else {
        notes.note("To name the rows by gene symbol, set --gene-column to " + name + ".");
      }
    }
    // cBioPortal leaves the symbol empty for some genes that have an Entrez id.
    List<String> spare = others.columns().isEmpty() ? ids : others.texts(0);
    return named(firstPresent(ids, spare), ids, raw.source(), notes);
  }

  /** A column of symbols beside ids that are none. GCT files keep them under Description. */
  private static OptionalInt symbolColumn(RawTable raw) {
    Table others = raw.geneColumns();
    if (Names.looksLikeSymbols(raw.matrix().genes())) {
      return OptionalInt.empty();
    }
    IntStream described =
        others.find("description").stream().filter(c -> Names.looksLikeSymbols(others.texts(c)));
    return IntStream.concat(Platform.symbolColumn(others).stream(), described).findFirst();
  }

  private static List<String> firstPresent(List<String> first, List<String> second) {
    return IntStream.range(0, first.size())
        .mapToObj(row -> CellText.isMissing(first.get(row)) ? second.get(row) : first.get(row))
        .map(name -> CellText.isMissing(name) ? "" : name)
        .toList();
  }

  private static List<String> named(
      List<String> names, List<String> ids, String source, Notes notes) {
    long unnamed = names.stream().filter(String::isEmpty).count();
    if (unnamed == names.size()) {
      throw new InputException(
          "There is no gene in %s for any row (%s); check that it belongs to this table."
              .formatted(source, CellText.list(ids)));
    }
    if (unnamed > 0) {
      notes.note("Left out " + Notes.count(unnamed, "row") + " without a gene in " + source + ".");
    }
    return names;
  }

  private int[] pickSamples(RawTable raw, Table facts, boolean dropEmpty, Notes notes) {
    ExpressionMatrix matrix = raw.matrix();
    int[] picked = IntStream.range(0, matrix.sampleCount()).toArray();
    if (where != null) {
      if (facts.columns().size() == 1 && !where.strip().startsWith("sample")) {
        throw new InputException("--where needs a clinical table; give one with --clinical.");
      }
      picked = facts.where(where);
      notes.note(
          "%s of the %s meet %s."
              .formatted(
                  picked.length,
                  Notes.count(matrix.sampleCount(), "sample"),
                  CellText.quote(where)));
    }
    IntPredicate empty = s -> Arrays.stream(matrix.values()).allMatch(row -> Double.isNaN(row[s]));
    List<String> blank =
        Arrays.stream(picked).filter(empty).mapToObj(matrix.samples()::get).toList();
    if (blank.isEmpty()) {
      return picked;
    }
    notes.warn(
        "%s %s without any value: %s."
            .formatted(
                dropEmpty ? "Left out" : "The table has",
                Notes.count(blank.size(), "sample"),
                CellText.list(blank)));
    return dropEmpty ? Arrays.stream(picked).filter(empty.negate()).toArray() : picked;
  }
}
