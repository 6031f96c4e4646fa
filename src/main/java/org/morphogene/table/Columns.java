package org.morphogene.table;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.morphogene.core.InputException;

/** The named columns of a table. Names are found regardless of case, spaces and punctuation. */
public abstract sealed class Columns permits Table, TableReader {

  /** How messages name the table. */
  public abstract String source();

  /** In the file's order. A column without a name, such as R's row names, has an empty one. */
  public abstract List<String> columns();

  /** The column with the first of these names that the table has. Refuses if it has none. */
  public final int column(String... names) {
    return find(names)
        .orElseThrow(
            () ->
                new InputException(
                    "%s has no column %s; its columns are %s."
                        .formatted(source(), CellText.quote(names[0]), CellText.list(columns()))));
  }

  /** The column with the first of these names that the table has. Refuses if two columns do. */
  public final OptionalInt find(String... names) {
    for (String name : names) {
      String key = CellText.key(name);
      int[] found = matching(name.strip()::equals);
      if (found.length == 0 && !key.isEmpty()) {
        found = matching(column -> CellText.key(column).equals(key));
      }
      if (found.length > 1) {
        throw new InputException(
            "%s has %s as both column %s and column %s; rename or remove one."
                .formatted(source(), CellText.quote(name), found[0] + 1, found[1] + 1));
      }
      if (found.length == 1) {
        return OptionalInt.of(found[0]);
      }
    }
    return OptionalInt.empty();
  }

  private int[] matching(Predicate<String> name) {
    return IntStream.range(0, columns().size()).filter(c -> name.test(columns().get(c))).toArray();
  }
}
