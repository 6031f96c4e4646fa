package org.morphogene.histology.nuclei.dots;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.morphogene.histology.nuclei.Dot;
import org.morphogene.histology.nuclei.dots.PointColumns.Unit;
import org.morphogene.slide.PixelSize;
import org.morphogene.table.Row;
import org.morphogene.table.TableReader;

/** Dots from a table: a plain list, nuclei.csv, ImageJ's Results or QuPath's measurements. */
final class TableDots {
  private TableDots() {}

  static DotSet read(Path file, PixelSize pixel, DotClasses names) {
    try (TableReader table = TableReader.open(file)) {
      PointColumns columns = PointColumns.of(table, Unit.PIXELS, Unit.MICRONS, Unit.UNSTATED);
      boolean microns = columns.unit() == Unit.MICRONS;
      OptionalInt type = columns.type();
      OptionalInt areaUm = table.find("area_um2", "nucleus_area_um2");
      OptionalInt area = areaUm.isPresent() ? areaUm : table.find("area_px", "area_px2", "area");
      boolean areaInMicrons = areaUm.isPresent() || (microns && table.find("area").isPresent());
      double areaUnit = areaInMicrons ? pixel.x() * pixel.y() : 1;
      List<Dot> dots = new ArrayList<>();
      for (Row row = table.next(); row != null; row = table.next()) {
        double areaPx = area.isEmpty() ? 0 : row.number(area.getAsInt()) / areaUnit;
        dots.add(
            new Dot(
                row.requiredNumber(columns.x()) / (microns ? pixel.x() : 1),
                row.requiredNumber(columns.y()) / (microns ? pixel.y() : 1),
                type.isEmpty() ? null : names.type(row.text(type.getAsInt()), table.source()),
                areaPx > 0 ? areaPx : Double.NaN));
      }
      return new DotSet(columns.unit() == Unit.UNSTATED ? centredIfWhole(dots) : dots, null);
    }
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
