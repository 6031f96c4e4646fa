package org.morphogene.expression.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.morphogene.core.InputException;
import org.morphogene.expression.Notes;
import org.morphogene.table.Row;
import org.morphogene.table.Table;
import org.morphogene.table.TableReader;

/**
 * A table's block of numbers and the names around it, before it is known which way round it is.
 *
 * @param rowFacts a row per row of numbers, with its cells in the other columns
 * @param columnFacts a row per column of numbers, with its cells in the rows of text at the top
 */
record Grid(
    List<String> rowNames,
    List<Integer> rowLines,
    List<String> columnNames,
    double[][] values,
    Table rowFacts,
    Table columnFacts) {

  /** Normalising holds up to three copies of the values. */
  private static final double HEAP_SHARE = 0.3;

  private static final int MAX_ROWS = 5_000_000;

  /** Columns transposed together, so that both sides stay in the cache. */
  private static final int TURNED_AT_ONCE = 64;

  /**
   * What each part of a table is.
   *
   * @param id the column that names the rows
   * @param textRows the rows below the header that describe the columns
   */
  record Roles(int id, int[] numbers, int textRows) {}

  static Grid read(TableReader table, Roles roles, Notes notes) {
    List<String> names = table.columns();
    int[] numbers = roles.numbers;
    int[] others =
        IntStream.range(0, names.size())
            .filter(c -> c != roles.id && Arrays.binarySearch(numbers, c) < 0)
            .toArray();
    Table columnFacts = readTextRows(table, roles);
    List<String> rowNames = new ArrayList<>();
    List<Integer> lines = new ArrayList<>();
    List<double[]> values = new ArrayList<>();
    List<List<String>> facts = new ArrayList<>();
    for (Row row = table.next(); row != null; row = table.next()) {
      requireRoom(table.source(), values.size() + 1L, numbers.length);
      double[] cells = new double[numbers.length];
      for (int i = 0; i < cells.length; i++) {
        cells[i] = row.numberOrInfinity(numbers[i]);
      }
      values.add(cells);
      rowNames.add(row.text(roles.id));
      lines.add(row.line());
      facts.add(Arrays.stream(others).mapToObj(row::text).toList());
    }
    if (values.isEmpty() || numbers.length == 0) {
      throw new InputException(table.source() + " has no values.");
    }
    if (rowNames.stream().allMatch(String::isEmpty)) {
      throw new InputException(
          table.source()
              + " has no names in column "
              + (roles.id + 1)
              + "; put gene or sample ids there.");
    }
    double[][] block = values.toArray(double[][]::new);
    boundInfinities(block, notes);
    return new Grid(
        rowNames,
        lines,
        Arrays.stream(numbers).mapToObj(names::get).toList(),
        block,
        Table.of(table.source(), Arrays.stream(others).mapToObj(names::get).toList(), facts),
        columnFacts);
  }

  static void requireRoom(String source, long rows, int columns) {
    if (rows > MAX_ROWS) {
      throw new InputException(source + " has more than the limit of 5 million rows.");
    }
    long heap = Runtime.getRuntime().maxMemory();
    if ((double) rows * columns * Double.BYTES > HEAP_SHARE * heap) {
      throw new InputException(
          ("%s has more than the %s million values that fit in %s MB of memory; give Java more"
                  + " (JAVA_OPTS=-Xmx..., or Edit > Options > Memory & Threads).")
              .formatted(source, (long) (HEAP_SHARE * heap / Double.BYTES / 1e6), heap >> 20));
    }
  }

  private static Table readTextRows(TableReader table, Roles roles) {
    List<Row> rows = new ArrayList<>();
    while (rows.size() < roles.textRows) {
      Row row = table.next();
      if (row == null) {
        break;
      }
      rows.add(row);
    }
    return Table.of(
        table.source(),
        rows.stream().map(row -> row.text(roles.id)).toList(),
        Arrays.stream(roles.numbers)
            .mapToObj(column -> rows.stream().map(row -> row.text(column)).toList())
            .toList());
  }

  /** R writes the logarithm of zero as -Inf: that is a very low value, not an unknown one. */
  private static void boundInfinities(double[][] values, Notes notes) {
    long infinite = 0;
    for (double[] row : values) {
      for (double value : row) {
        infinite += Double.isInfinite(value) ? 1 : 0;
      }
    }
    if (infinite == 0) {
      return;
    }
    DoubleSummaryStatistics finite =
        Arrays.stream(values)
            .flatMapToDouble(Arrays::stream)
            .filter(Double::isFinite)
            .summaryStatistics();
    double low = finite.getCount() > 0 ? finite.getMin() : Double.NaN;
    for (double[] row : values) {
      Arrays.setAll(row, i -> Math.max(low, Math.min(finite.getMax(), row[i])));
    }
    notes.warn(
        "Replaced %s by the table's lowest or highest value."
            .formatted(Notes.count(infinite, "infinite value")));
  }

  Grid transposed() {
    double[][] turned = new double[columnNames.size()][values.length];
    for (int first = 0; first < turned.length; first += TURNED_AT_ONCE) {
      int end = Math.min(turned.length, first + TURNED_AT_ONCE);
      for (int row = 0; row < values.length; row++) {
        for (int column = first; column < end; column++) {
          turned[column][row] = values[row][column];
        }
      }
    }
    return new Grid(columnNames, List.of(), rowNames, turned, columnFacts, rowFacts);
  }
}
