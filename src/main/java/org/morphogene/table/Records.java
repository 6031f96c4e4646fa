package org.morphogene.table;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.morphogene.core.InputException;

/** Reads small files whose lines have cells but no common columns, such as GMT and CLS. */
public final class Records {
  private static final int MAX_CELLS = 10_000_000;

  private Records() {}

  /** The cells of each line that is not empty. */
  public static List<List<String>> read(Path file) {
    List<List<String>> records = new ArrayList<>();
    long count = 0;
    try (Lines lines = Lines.open(file)) {
      Splitter splitter = new Splitter(Separators.detect(lines), lines.name());
      for (Cells cells = splitter.next(lines); cells != null; cells = splitter.next(lines)) {
        count += cells.extent();
        if (count > MAX_CELLS) {
          throw new InputException(lines.name() + " has more than the limit of 10 million cells.");
        }
        if (cells.extent() > 0) {
          records.add(cells.texts());
        }
      }
    }
    return records;
  }
}
