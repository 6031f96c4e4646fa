package org.morphogene.expression.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.morphogene.core.InputException;
import org.morphogene.expression.ExpressionMatrix;
import org.morphogene.expression.Notes;
import org.morphogene.table.CellText;
import org.morphogene.table.Row;
import org.morphogene.table.Table;
import org.morphogene.table.TableReader;

/** GEO's series matrix, and its SOFT files of a DataSet (GDS) or a series (GSE family). */
final class GeoFile {
  private static final Pattern BEGIN = Pattern.compile("(?i)\"?!(\\w+)_table_begin.*");
  private static final Pattern SOFT_LINE = Pattern.compile("([!^#][^=]*+)=(.*)");
  private static final Pattern DATASET_TITLE = Pattern.compile("Value for \\w+: (.*?)(; src: .*)?");

  /** A line {@code key = value} of a SOFT file. */
  private record Entry(String key, String value) {
    boolean is(String name) {
      return key.equalsIgnoreCase(name);
    }
  }

  private GeoFile() {}

  /** Such as "series_matrix" or "platform"; empty if the table is not GEO's. */
  static String kind(TableReader table) {
    List<String> preamble = table.preamble();
    Matcher begin = BEGIN.matcher(preamble.isEmpty() ? "" : preamble.get(preamble.size() - 1));
    return begin.matches() ? begin.group(1).toLowerCase(Locale.ROOT) : "";
  }

  static RawTable read(TableReader table, Notes notes) {
    return switch (kind(table)) {
      case "series_matrix" -> withFacts(matrix(table, notes), seriesSamples(table));
      case "dataset" -> withFacts(matrix(table, notes), datasetSamples(table));
      default -> family(table);
    };
  }

  /** The sample annotations alone, as RNA-seq series have no values in their series matrix. */
  static Table clinical(TableReader table) {
    List<String> ids = table.columns().subList(1, table.columns().size());
    return Table.of(table.source(), List.of("geo_accession"), ids.stream().map(List::of).toList())
        .beside(seriesSamples(table).table(table.source(), ids), table.source());
  }

  private static RawTable matrix(TableReader table, Notes notes) {
    if (table.upcoming().isEmpty()) {
      throw new InputException(
          table.source()
              + " holds no values, as is usual for RNA-seq; read the series' supplementary table,"
              + " and give this file as the clinical table.");
    }
    List<String> names = table.columns();
    // A DataSet has the platform's columns around the samples.
    boolean onlySamples = !kind(table).equals("dataset");
    int[] samples =
        IntStream.range(1, names.size())
            .filter(c -> onlySamples || names.get(c).regionMatches(true, 0, "GSM", 0, 3))
            .toArray();
    Grid.Roles roles = new Grid.Roles(0, samples, 0);
    return PlainTable.samplesInColumns(table, roles, Grid.read(table, roles, notes));
  }

  private static RawTable withFacts(RawTable raw, GeoSamples samples) {
    return raw.withSampleColumns(samples.table(raw.source(), raw.matrix().samples()));
  }

  private static GeoSamples seriesSamples(TableReader table) {
    GeoSamples samples = new GeoSamples();
    for (String line : table.preamble()) {
      List<String> cells = table.split(line);
      for (int c = 1; c < Math.min(cells.size(), table.columns().size()); c++) {
        samples.addAttribute(table.columns().get(c), cells.get(0), cells.get(c));
      }
    }
    return samples;
  }

  private static GeoSamples datasetSamples(TableReader table) {
    GeoSamples samples = new GeoSamples();
    Map<String, String> subset = new HashMap<>();
    for (Entry entry : entries(table)) {
      Matcher title = DATASET_TITLE.matcher(entry.value);
      if (entry.key.startsWith("#GSM") && title.matches()) {
        samples.add(entry.key.substring(1), "title", title.group(1));
      } else if (entry.is("^subset")) {
        subset.clear();
      } else {
        subset.put(entry.key.toLowerCase(Locale.ROOT), entry.value);
      }
      String members = subset.get("!subset_sample_id");
      String type = subset.get("!subset_type");
      String description = subset.get("!subset_description");
      if (members != null && type != null && description != null) {
        Arrays.stream(members.split(",")).forEach(id -> samples.add(id.strip(), type, description));
        subset.clear();
      }
    }
    return samples;
  }

  /** A table for the platform, then one for each sample. */
  private static RawTable family(TableReader first) {
    String source = first.source();
    GeoSamples facts = new GeoSamples();
    Map<String, Integer> probes = new LinkedHashMap<>();
    List<String> samples = new ArrayList<>();
    List<double[]> values = new ArrayList<>();
    Platform platform = null;
    String sample = "";
    for (TableReader table = first; table != null; table = table.nextTable()) {
      for (Entry entry : entries(table)) {
        sample = entry.is("^sample") ? entry.value : sample;
        facts.addAttribute(sample, entry.key, entry.value);
      }
      if (kind(table).equals("sample")) {
        samples.add(sample);
        values.add(sampleValues(table, probes));
        Grid.requireRoom(source, probes.size(), samples.size());
      } else if (kind(table).equals("platform")) {
        platform = Platform.embedded(table);
      } else if (kind(table).isEmpty()) {
        throw new InputException(
            "%s, line %s is no line of a GEO file; download it again."
                .formatted(source, table.headerLine()));
      }
    }
    if (probes.isEmpty()) {
      throw new InputException(
          source + " holds no sample's values; give a GEO platform (GPL) file with --platform.");
    }
    PlainTable.requireIds(source, samples, index -> "sample table " + (index + 1));
    Table sampleColumns = facts.table(source, samples);
    requireOnePlatform(sampleColumns);
    List<String> ids = List.copyOf(probes.keySet());
    double[][] byProbe = new double[ids.size()][samples.size()];
    for (int s = 0; s < samples.size(); s++) {
      double[] known = values.get(s);
      for (int probe = 0; probe < byProbe.length; probe++) {
        byProbe[probe][s] = probe < known.length ? known[probe] : Double.NaN;
      }
    }
    Table symbols = platform == null ? RawTable.noColumns(source, ids.size()) : platform.table(ids);
    return new RawTable(
        source, "ID_REF", new ExpressionMatrix(ids, samples, byProbe), symbols, sampleColumns);
  }

  /** By the probe's place in {@code probes}, which gains the ones that are new. */
  private static double[] sampleValues(TableReader table, Map<String, Integer> probes) {
    int id = table.column("ID_REF");
    int value = table.column("VALUE");
    double[] values = new double[0];
    for (Row row = table.next(); row != null; row = table.next()) {
      int probe = probes.computeIfAbsent(row.text(id), name -> probes.size());
      if (probe >= values.length) {
        int known = values.length;
        values = Arrays.copyOf(values, Math.max(probes.size(), known + known / 2));
        Arrays.fill(values, known, values.length, Double.NaN);
      }
      values[probe] = row.number(value);
    }
    return values;
  }

  private static void requireOnePlatform(Table samples) {
    List<String> platforms =
        samples.find("platform_id").stream()
            .boxed()
            .flatMap(column -> samples.texts(column).stream())
            .distinct()
            .toList();
    if (platforms.size() > 1) {
      throw new InputException(
          "%s mixes the platforms %s; use GEO's series matrix file of one of them."
              .formatted(samples.source(), CellText.list(platforms)));
    }
  }

  private static List<Entry> entries(TableReader table) {
    return table.preamble().stream()
        .map(SOFT_LINE::matcher)
        .filter(Matcher::matches)
        .map(line -> new Entry(line.group(1).strip(), line.group(2).strip()))
        .toList();
  }
}
