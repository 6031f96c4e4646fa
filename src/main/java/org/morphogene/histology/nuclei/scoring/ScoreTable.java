package org.morphogene.histology.nuclei.scoring;

import java.nio.file.Path;
import java.util.List;
import org.morphogene.histology.nuclei.NucleusClass;
import org.morphogene.table.TableWriter;

/** The scores of each image: a row for all its nuclei, then one for each class that was scored. */
public final class ScoreTable {
  private static final List<String> HEADER =
      List.of("id", "group", "class", "dots", "detections", "matched", "precision", "recall", "f1");
  private static final int DECIMALS = 4;

  private ScoreTable() {}

  public static void write(Path file, List<ImageScore> images, Evaluation pooled) {
    TableWriter.write(
        file,
        HEADER,
        out -> {
          for (ImageScore image : images) {
            row(out, image, "all", image.nuclei());
            for (NucleusClass type : ImageScore.SCORED_CLASSES) {
              Counts counts = image.classes().get(type);
              if (counts != null && pooled.classes().containsKey(type.label())) {
                row(out, image, type.label(), counts);
              }
            }
          }
        });
  }

  private static void row(TableWriter out, ImageScore image, String type, Counts counts) {
    out.text(image.id())
        .text(image.group())
        .text(type)
        .integer(counts.dots())
        .integer(counts.detections())
        .integer(counts.matched())
        .fixed(counts.precision(), DECIMALS)
        .fixed(counts.recall(), DECIMALS)
        .fixed(counts.f1(), DECIMALS)
        .endRow();
  }
}
