package org.morphogene.histology.nuclei.dots;

import java.awt.geom.Path2D;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.morphogene.histology.annotations.GeoJsonFile;
import org.morphogene.histology.annotations.GeoJsonFile.Properties;
import org.morphogene.histology.nuclei.NucleusClass;
import org.morphogene.slide.PixelSize;

/** Dots from QuPath's points and detections. */
record GeoJsonDots(Path file, DotClasses names, Marks marks) implements GeoJsonFile.Listener {

  static DotSet read(Path file, PixelSize pixel, DotClasses names) throws IOException {
    Marks marks = new Marks(pixel);
    GeoJsonFile.read(file, new GeoJsonDots(file, names, marks));
    return marks.toDotSet();
  }

  @Override
  public void point(double x, double y, Properties properties) {
    marks.addPoint(x, y, type(properties));
  }

  @Override
  public void area(Path2D outline, Properties properties) {
    marks.addOutline(outline, () -> type(properties));
  }

  /** Without a class, an object's name may tell it, or may be anything. */
  private @Nullable NucleusClass type(Properties said) {
    return names.type(
        said.className().or(() -> said.name().filter(names::knows)).orElse(""), file.toString());
  }
}
