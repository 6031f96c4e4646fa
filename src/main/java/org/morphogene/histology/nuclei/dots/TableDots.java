package org.morphogene.histology.nuclei.dots;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.morphogene.histology.nuclei.Dot;
import org.morphogene.slide.PixelSize;
import org.morphogene.table.Row;
import org.morphogene.table.TableReader;

/** Dots from a table: a plain list, nuclei.csv, ImageJ's Results or QuPath's measurements. */
final class TableDots {
  /** Columns of a position, with the axis to fill in. */
  private static final List<String> PIXELS =
      List.of("%s_px", "%s_pixel", "%s_pixels", "centroid_%s_px");

  private static final List<String> MICRONS =
      List.of("%s_um", "%s_micron", "%s_microns", "centroid_%s_um");
  private static final List<String> BARE =
      List.of("%s", "centroid_%s", "%s_centroid", "center_%s", "centre_%s", "%sm");

  private TableDots() {}

  static DotSet read(Path file, PixelSize pixel, DotClasses names) {
    try (TableReader table = TableReader.open(file)) {
      List<String> unit =
          table.find(named(PIXELS, "x")).isPresent()
              ? PIXELS
              : table.find(named(MICRONS, "x")).isPresent() ? MICRONS : BARE;
      boolean microns = unit.equals(MICRONS);
      int x = table.column(named(unit, "x"));
      int y = table.column(named(unit, "y"));
      OptionalInt type = classColumn(table);
      OptionalInt areaUm = table.find("area_um2", "nucleus_area_um2");
      OptionalInt area = areaUm.isPresent() ? areaUm : table.find("area_px", "area_px2", "area");
      boolean areaInMicrons = areaUm.isPresent() || (microns && table.find("area").isPresent());
      double areaUnit = areaInMicrons ? pixel.x() * pixel.y() : 1;
      List<Dot> dots = new ArrayList<>();
      for (Row row = table.next(); row != null; row = table.next()) {
        double areaPx = area.isEmpty() ? 0 : row.number(area.getAsInt()) / areaUnit;
        dots.add(
            new Dot(
                row.requiredNumber(x) / (microns ? pixel.x() : 1),
                row.requiredNumber(y) / (microns ? pixel.y() : 1),
                type.isEmpty() ? null : names.type(row.text(type.getAsInt()), table.source()),
                areaPx > 0 ? areaPx : Double.NaN));
      }
      return new DotSet(unit.equals(BARE) ? centredIfWhole(dots) : dots, null);
    }
  }

  private static String[] named(List<String> patterns, String axis) {
    return patterns.stream().map(pattern -> pattern.replace("%s", axis)).toArray(String[]::new);
  }

  private static OptionalInt classColumn(TableReader table) {
    OptionalInt column =
        table.find(
            "class", "classification", "class_name", "cell_type", "type", "category", "counter");
    // In ImageJ's Results, whose first column has no name, Label is the image's title.
    boolean imageJ = table.columns().get(0).isBlank() && table.columns().contains("Label");
    return column.isPresent() || imageJ ? column : table.find("label");
  }

  /** Whole numbers throughout are the columns and rows of pixels, and mean their centres. */
  private static List<Dot> centredIfWhole(List<Dot> dots) {
    if (dots.stream().anyMatch(dot -> dot.x() % 1 != 0 || dot.y() % 1 != 0)) {
      return dots;
    }
    return dots.stream()
        .map(dot -> new Dot(dot.x() + 0.5, dot.y() + 0.5, dot.type(), dot.areaPx()))
        .toList();
  }
}
