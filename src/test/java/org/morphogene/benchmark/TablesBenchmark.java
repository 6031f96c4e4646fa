package org.morphogene.benchmark;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.morphogene.expression.Notes;
import org.morphogene.expression.input.DatasetReader;
import org.morphogene.table.Row;
import org.morphogene.table.TableReader;
import org.morphogene.table.TableWriter;

/** The Java side of benchmarks/tables.sh: {@code make FOLDER}, or a kind of table and its file. */
public final class TablesBenchmark {
  private TablesBenchmark() {}

  public static void main(String[] args) {
    Path path = Path.of(args[1]);
    switch (args[0]) {
      case "make" -> make(path);
      case "points" -> System.out.println(sumOfCoordinates(path));
      default -> System.out.println(DatasetReader.DEFAULT.asWritten(path, Notes.NONE).notes());
    }
  }

  private static void make(Path folder) {
    Random random = new Random(1);
    TableWriter.write(
        folder.resolve("points.csv"),
        List.of("id", "x_um", "y_um", "class"),
        out -> {
          for (int id = 1; id <= 1_000_000; id++) {
            out.integer(id).fixed(random.nextDouble(2e4), 2).fixed(random.nextDouble(2e4), 2);
            out.text(random.nextBoolean() ? "lymphocyte" : "stromal").endRow();
          }
        });
    List<String> header =
        IntStream.rangeClosed(0, 2000).mapToObj(s -> s == 0 ? "gene" : "S" + s).toList();
    TableWriter.write(
        folder.resolve("matrix.tsv"),
        header,
        out -> {
          for (int gene = 1; gene <= 20_000; gene++) {
            out.text("G" + gene);
            header.stream().skip(1).forEach(sample -> out.fixed(random.nextGaussian(8, 2), 4));
            out.endRow();
          }
        });
  }

  private static double sumOfCoordinates(Path file) {
    double sum = 0;
    try (TableReader table = TableReader.open(file)) {
      int x = table.column("x_um");
      int y = table.column("y_um");
      for (Row row = table.next(); row != null; row = table.next()) {
        sum += row.number(x) + row.number(y);
      }
    }
    return sum;
  }
}
