package org.morphogene.histology.nuclei.dots;

import ij.gui.PointRoi;
import ij.gui.Roi;
import ij.process.FloatPolygon;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.morphogene.histology.annotations.RoiFile;
import org.morphogene.histology.nuclei.NucleusClass;
import org.morphogene.slide.PixelSize;
import org.morphogene.slide.Rois;

/** Dots from an ImageJ selection (.roi) or a set of them from the ROI Manager (.zip). */
final class RoiDots {
  private RoiDots() {}

  static DotSet read(Path file, PixelSize pixel, DotClasses names) throws IOException {
    Marks marks = new Marks(pixel);
    for (Roi roi : RoiFile.read(file)) {
      NucleusClass named = namedClass(roi, file, names);
      if (roi instanceof PointRoi points) {
        FloatPolygon at = points.getFloatPolygon();
        boolean counted = IntStream.range(0, at.npoints).anyMatch(i -> points.getCounter(i) > 0);
        boolean several =
            IntStream.range(0, at.npoints).map(points::getCounter).distinct().count() > 1;
        for (int i = 0; i < at.npoints; i++) {
          String counter = String.valueOf(points.getCounter(i));
          boolean byCounter = several || (named == null && (counted || names.knows(counter)));
          // Unlike areas, ImageJ's points count from the centre of the first pixel.
          marks.addPoint(
              at.xpoints[i] + 0.5,
              at.ypoints[i] + 0.5,
              byCounter ? names.type(counter, file.toString()) : named);
        }
      } else if (roi.isArea()) {
        marks.addOutline(Rois.outline(roi), () -> named);
      }
    }
    return marks.toDotSet();
  }

  /** Most selections keep the number that ImageJ gave them, or take their image's name. */
  private static @Nullable NucleusClass namedClass(Roi roi, Path file, DotClasses names) {
    String name = Objects.requireNonNullElse(roi.getName(), "");
    boolean imageName =
        name.equals(FilenameUtils.getBaseName(file.toString())) && !name.matches("\\p{L}+");
    return names.knows(name) && !imageName ? names.type(name, file.toString()) : null;
  }
}
