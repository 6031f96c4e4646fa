package org.morphogene.command.image;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.morphogene.core.Feature;
import org.morphogene.histology.architecture.Measurement;
import org.morphogene.slide.Quality;

/** A slide's quality as columns of a feature table. They describe the scan, not the tumour. */
public final class QualityColumns {
  private static final Feature TISSUE =
      new Feature(
          "quality_tissue_mm2", "mm²", "Tissue on the whole slide that is sharp and free of pen.");
  private static final Feature BLUR =
      new Feature(
          "quality_blur_share",
          "",
          "Share of the tissue that was left out as blurred; NaN for pixels over 1 µm.");
  private static final Feature PEN =
      new Feature("quality_pen_mm2", "mm²", "Area of pen marks, on tissue and glass.");
  private static final Feature STAIN =
      new Feature(
          "quality_stain_od",
          "",
          "Optical density in green that the darkest tenth of the tissue reaches.");

  private QualityColumns() {}

  /** With values of no slide; it serves to list the columns. */
  public static List<Measurement> empty() {
    return of(new Quality(0, 0, 0, 0, 0));
  }

  public static List<Measurement> of(Quality quality) {
    List<Measurement> columns = new ArrayList<>();
    columns.add(new Measurement(TISSUE, quality.tissueMm2()));
    columns.add(new Measurement(BLUR, quality.blurShare()));
    columns.add(new Measurement(PEN, quality.penMm2()));
    columns.add(new Measurement(STAIN, quality.stainDensity()));
    for (Quality.Flag flag : Quality.Flag.values()) {
      String key = "quality_flag_" + flag.name().toLowerCase(Locale.ROOT);
      columns.add(
          new Measurement(
              new Feature(key, "", "1 if " + flag.condition() + ", else 0."),
              quality.flags().contains(flag) ? 1 : 0));
    }
    return columns;
  }
}
