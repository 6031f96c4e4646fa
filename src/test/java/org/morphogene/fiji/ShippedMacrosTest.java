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
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.morphogene.histology.synthetic.SyntheticTissue;
import org.morphogene.table.Table;

/** The files in macros/, as they are shipped, in ImageJ's interpreter. */
@Timeout(120)
class ShippedMacrosTest {
  @TempDir Path folder;

  @Test
  void batchLymphocytesLogsEverySlideOfAFolder() throws IOException {
    Path slides = Files.createDirectory(folder.resolve("my slides"));
    List<String> names = List.of("few", "many, dense");
    for (int i = 0; i < names.size(); i++) {
      SyntheticTissue tissue = SyntheticTissue.field(200, 200, 0.5, 0.1 + 0.8 * i, 1);
      ImageIO.write(
          tissue.image().asBufferedImage(), "png", slides.resolve(names.get(i) + ".png").toFile());
    }
    Path out = folder.resolve("my results");

    String log = log("Batch_Lymphocytes", "input=[%s] out=[%s] umperpx=0.5".formatted(slides, out));

    Table features = Table.read(out.resolve("features.csv"));
    assertEquals(names, features.texts(0));
    for (int row = 0; row < names.size(); row++) {
      String count = features.text(row, features.column("lymphocyte_count"));
      assertTrue(
          log.replace("\"", "").contains(names.get(row) + ": " + count + " lymphocytes, "), log);
      assertTrue(Files.size(out.resolve(names.get(row)).resolve("report.html")) > 0);
    }
  }

  /** Without ImageJ's main window, the log goes to standard output. */
  private static String log(String macro, String argument) throws IOException {
    PrintStream original = System.out;
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    System.setOut(new PrintStream(log, true, StandardCharsets.UTF_8));
    try {
      MacroBridge.ok(Files.readString(Path.of("macros", macro + ".ijm")), argument);
    } finally {
      System.setOut(original);
    }
    return log.toString(StandardCharsets.UTF_8);
  }
}
