package org.morphogene;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.morphogene.histology.synthetic.SyntheticTissue;
import org.morphogene.table.TableWriter;

/** Tiny synthetic slides at 0.5 µm per pixel, with more lymphocytes from each to the next. */
public final class SyntheticStudy {
  private SyntheticStudy() {}

  /**
   * For the checks in .ci: fills a folder with ten slides, some awkwardly named, and their genes.
   */
  public static void main(String[] args) throws IOException {
    List<String> names =
        new ArrayList<>(List.of("it's $(touch oops) `touch oops`", "{x} [1] \"a\", b;", "-é"));
    while (names.size() < 10) {
      names.add("patient" + names.size());
    }
    slides(Path.of(args[0], "my slides"), names);
    Random random = new Random(1);
    TableWriter.write(
        Path.of(args[0], "expression.csv"),
        Stream.concat(Stream.of("gene"), names.stream()).toList(),
        out -> {
          for (String gene : List.of("CD8A", "CD3E", "ESR1", "ERBB2", "MKI67")) {
            out.text(gene);
            for (int i = 0; i < names.size(); i++) {
              out.number(5 + (gene.startsWith("CD") ? 0.5 * i : 0) + random.nextDouble());
            }
            out.endRow();
          }
        });
  }

  public static Path slides(Path folder, List<String> names) throws IOException {
    Files.createDirectories(folder);
    for (int i = 0; i < names.size(); i++) {
      double infiltration = 0.1 + 0.8 * i / (names.size() - 1);
      ImageIO.write(
          SyntheticTissue.field(200, 200, 0.5, infiltration, 1 + i).image().asBufferedImage(),
          "png",
          folder.resolve(names.get(i) + ".png").toFile());
    }
    return folder;
  }
}
