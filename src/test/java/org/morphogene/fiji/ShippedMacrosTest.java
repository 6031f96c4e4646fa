package org.morphogene.fiji;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.morphogene.SyntheticStudy;
import org.morphogene.command.expression.ClusterCommandExample;
import org.morphogene.command.expression.MdahetCommandExample;
import org.morphogene.histology.glands.GlandField;
import org.morphogene.table.Table;

/** The files in macros/, as they are shipped, in ImageJ's interpreter. */
@Timeout(120)
class ShippedMacrosTest {
  @TempDir Path folder;
  private Path out;

  @BeforeEach
  void nameTheOutputAwkwardly() {
    out = folder.resolve("my out=results [1]");
  }

  @Test
  void batchLymphocytesLogsEverySlideOfAFolder() throws IOException {
    List<String> names = List.of("few", "many, dense");
    Path slides = SyntheticStudy.slides(folder.resolve("my slides"), names);

    String log = log("Batch_Lymphocytes", slides, "umperpx=0.5");

    Table features = Table.read(out.resolve("features.csv"));
    assertEquals(names, features.texts(0));
    for (int row = 0; row < names.size(); row++) {
      String count = features.text(row, features.column("lymphocyte_count"));
      assertTrue(log.contains(names.get(row) + ": " + count + " lymphocytes, "), log);
      assertTrue(Files.size(out.resolve(names.get(row)).resolve("report.html")) > 0);
    }
  }

  @Test
  void batchGlandsLogsEverySlideOfAFolder() throws IOException {
    Path slides =
        new GlandField(200, 200, 1).gland(100, 100, 60).write(folder, "field").getParent();

    String log = log("Batch_Glands", slides, "umperpx=1 method=paper");

    Table features = Table.read(out.resolve("features.csv"));
    long density = Math.round(features.number(0, features.column("gland_density_per_mm2")));
    assertTrue(density > 0);
    assertTrue(log.contains("field: " + density + " glands per mm^2, covering "), log);
  }

  @Test
  void cohortEmbeddingPlacesEverySlide() throws IOException {
    List<String> names = List.of("a", "b", "c", "d");
    Path slides = SyntheticStudy.slides(folder.resolve("my slides"), names);

    log("Cohort_Embedding", slides, "umperpx=0.5 families=architecture");

    assertEquals(names, Table.read(out.resolve("embedding/embedding.csv")).texts(0));
  }

  @Test
  void subtypesLogsTheirSizes() throws IOException {
    Path table = Path.of(new ClusterCommandExample().arguments(folder).get(0));

    String log = log("Expression_Subtypes", table, "maxk=3 resamples=3,3,3,3");

    assertTrue(log.lines().toList().contains("Subtype 1: 8 samples"), log);
    assertTrue(log.lines().toList().contains("Subtype 2: 8 samples"), log);
  }

  @Test
  void mdahetLogsEverySamplesClass() throws IOException {
    Path table = Path.of(new MdahetCommandExample().arguments(folder).get(0));

    String log = log("MDAhet_Prognosis", table, "");

    Table calls = Table.read(out.resolve("predictions.csv"));
    assertTrue(calls.rowCount() > 0);
    for (int row = 0; row < calls.rowCount(); row++) {
      String line = calls.text(row, 0) + ": " + calls.text(row, calls.column("class"));
      assertTrue(log.lines().toList().contains(line), log);
    }
  }

  /** Without ImageJ's main window, the log goes to standard output. */
  private String log(String macro, Path input, String more) throws IOException {
    PrintStream original = System.out;
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    System.setOut(new PrintStream(log, true, StandardCharsets.UTF_8));
    try {
      MacroBridge.ok(
          Files.readString(Path.of("macros", macro + ".ijm")),
          "input=[%s] out=[%s] %s".formatted(input, out, more));
    } finally {
      System.setOut(original);
    }
    return log.toString(StandardCharsets.UTF_8);
  }
}
