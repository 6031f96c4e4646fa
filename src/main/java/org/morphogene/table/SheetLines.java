package org.morphogene.table;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** The first visible sheet that holds a table, as one tab-separated line per row. */
final class SheetLines implements Lines.Source {
  private static final String UNREADABLE = "it is not an .xlsx workbook, or is damaged";
  private static final int ROWS_PROBED = 50;
  private static final int FIRST_DATE_FORMAT = 14;
  private static final int LAST_DATE_FORMAT = 17;
  private static final Pattern FORMAT_LITERALS = Pattern.compile("\"[^\"]*\"|\\[[^]]*]|\\\\.");
  private static final Pattern DATE_CODES = Pattern.compile("(?i)[dy]|mmm");

  private final ReadableWorkbook workbook;
  private final Sheet sheet;
  private final Iterator<Row> rows;
  private @Nullable Row waiting;
  private int number;

  private SheetLines(ReadableWorkbook workbook) throws IOException {
    this.workbook = workbook;
    sheet = tableSheet(workbook);
    rows = sheet.openStream().iterator();
  }

  static SheetLines open(Path file) throws IOException {
    try {
      ReadableWorkbook workbook =
          new ReadableWorkbook(file.toFile(), new ReadingOptions(hasStyles(file), true));
      try {
        return new SheetLines(workbook);
      } catch (IOException | RuntimeException e) {
        workbook.close();
        throw e;
      }
    } catch (IOException | RuntimeException e) {
      throw new IOException(UNREADABLE, e);
    }
  }

  /** Styles tell dates from numbers, but some programs write none. */
  private static boolean hasStyles(Path file) throws IOException {
    try (ZipFile parts = new ZipFile(file.toFile())) {
      return parts.stream().anyMatch(part -> part.getName().endsWith("styles.xml"));
    }
  }

  private static Sheet tableSheet(ReadableWorkbook workbook) throws IOException {
    List<Sheet> visible =
        workbook.getSheets().filter(s -> s.getVisibility() == SheetVisibility.VISIBLE).toList();
    for (Sheet candidate : visible) {
      try (Stream<Row> top = candidate.openStream()) {
        if (top.limit(ROWS_PROBED).filter(row -> filledCells(row) > 1).count() > 1) {
          return candidate;
        }
      }
    }
    return visible.get(0);
  }

  private static long filledCells(Row row) {
    return row.stream().filter(cell -> cell != null && cell.getValue() != null).count();
  }

  String name() {
    return sheet.getName();
  }

  @Override
  public @Nullable String readLine() throws IOException {
    try {
      if (waiting == null && !rows.hasNext()) {
        return null;
      }
      Row row = waiting == null ? rows.next() : waiting;
      // Empty rows are not stored; they still count, so that messages give the sheet's own numbers.
      waiting = ++number < row.getRowNum() ? row : null;
      return waiting == null ? line(row) : "";
    } catch (RuntimeException e) {
      throw new IOException(UNREADABLE, e);
    }
  }

  private static String line(Row row) {
    StringBuilder line = new StringBuilder();
    for (Cell cell : row) {
      line.append(cell == null || cell.getValue() == null ? "" : text(cell)).append('\t');
    }
    return line.toString();
  }

  private static String text(Cell cell) {
    if (cell.getType() == CellType.ERROR) {
      return "NA";
    }
    if (!(cell.getValue() instanceof Number value)) {
      return '"' + cell.getValue().toString().replace("\"", "\"\"") + '"';
    }
    if (cell.getType() == CellType.NUMBER && isDate(cell)) {
      LocalDateTime time = cell.asDate();
      return (time.toLocalTime().equals(LocalTime.MIDNIGHT) ? time.toLocalDate() : time).toString();
    }
    return Decimals.shortest(value.doubleValue());
  }

  private static boolean isDate(Cell cell) {
    int id = Objects.requireNonNullElse(cell.getDataFormatId(), 0);
    String format = cell.getDataFormatString();
    return id >= FIRST_DATE_FORMAT
        && (id <= LAST_DATE_FORMAT
            || (format != null
                && DATE_CODES.matcher(FORMAT_LITERALS.matcher(format).replaceAll("")).find()));
  }

  @Override
  public void close() throws IOException {
    workbook.close();
  }
}
