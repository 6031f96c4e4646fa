package org.morphogene.histology.glands;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.morphogene.core.Feature;
import org.morphogene.histology.architecture.Measurement;
import org.morphogene.stats.Summaries;

/** What is measured of each gland, and of all the glands of an image. */
public final class GlandMeasurements {
  private record Column(Feature feature, ToDoubleFunction<Gland> value) {
    Column(String key, String unit, String definition, ToDoubleFunction<Gland> value) {
      this(new Feature(key, unit, definition), value);
    }
  }

  private static final List<Column> COLUMNS =
      List.of(
          new Column("area_um2", "µm²", "Area within the outline.", g -> g.geometry().area()),
          new Column("perimeter_um", "µm", "Length of the outline.", g -> g.geometry().perimeter()),
          new Column(
              "major_axis_um",
              "µm",
              "Long axis of the ellipse with the same second moments.",
              g -> g.geometry().majorAxis()),
          new Column(
              "minor_axis_um", "µm", "Short axis of that ellipse.", g -> g.geometry().minorAxis()),
          new Column(
              "circularity",
              "",
              "4π area / perimeter²; 1 for a disc.",
              g -> g.geometry().circularity()),
          new Column(
              "solidity", "", "Area over that of the convex hull.", g -> g.geometry().solidity()),
          new Column(
              "lumen_share",
              "",
              "Unstained share of the area, clear mucin included. 1 by the paper's method, whose outline is the lumen's.",
              Gland::lumenShare));

  /** Of each gland, in the order of {@link #of(Gland, double)}. */
  public static final List<Feature> OF_GLAND =
      Stream.concat(
              COLUMNS.stream().map(Column::feature),
              Stream.of(
                  new Feature(
                      "nucleus_count",
                      "",
                      "Nuclei with their centre in the gland; NaN if they were not counted."),
                  new Feature("cut", "", "1 if the gland reaches the image's edge, else 0.")))
          .toList();

  /** Of an image, in the order of {@link #summary}. */
  public static final List<Feature> OF_IMAGE =
      summary(List.of(), 0).stream().map(Measurement::feature).toList();

  private GlandMeasurements() {}

  public static double[] of(Gland gland, double nuclei) {
    double[] values = new double[OF_GLAND.size()];
    for (int i = 0; i < COLUMNS.size(); i++) {
      values[i] = COLUMNS.get(i).value().applyAsDouble(gland);
    }
    values[COLUMNS.size()] = nuclei;
    values[COLUMNS.size() + 1] = gland.cut() ? 1 : 0;
    return values;
  }

  /** Of these glands, in this area of tissue and lumens. */
  static List<Measurement> summary(List<Gland> glands, double areaUm2) {
    double covered = glands.stream().mapToDouble(gland -> gland.geometry().area()).sum();
    List<Measurement> all = new ArrayList<>();
    all.add(
        new Measurement(
            new Feature(
                "gland_density_per_mm2", "per mm²", "Glands per area of tissue and lumens."),
            glands.size() / (areaUm2 / 1e6)));
    all.add(
        new Measurement(
            new Feature("gland_area_share", "", "Share of that area that the glands cover."),
            Math.min(1, covered / areaUm2)));
    for (Column column : COLUMNS) {
      double[] values = glands.stream().mapToDouble(column.value()).toArray();
      all.add(statistic(column, "mean", "Mean", Summaries.mean(values)));
      all.add(statistic(column, "median", "Median", Summaries.median(values)));
      all.add(statistic(column, "sd", "Standard deviation", Summaries.sd(values)));
    }
    return all;
  }

  /** The unit stays at the end of the key. */
  private static Measurement statistic(Column column, String word, String title, double value) {
    Feature of = column.feature();
    String key = "gland_" + of.key().replaceFirst("(_um2?)?$", "_" + word + "$1");
    return new Measurement(
        new Feature(key, of.unit(), title + " of the glands' `" + of.key() + "`."), value);
  }
}
