package org.morphogene.histology.annotations;

import ij.gui.Roi;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.apache.commons.io.FilenameUtils;
import org.morphogene.core.InputException;
import org.morphogene.slide.Rois;
import org.morphogene.slide.Slide;
import org.morphogene.table.FileErrors;

/** Reads the regions of an image from any kind of file. */
public final class Annotations {
  private static final String EXTENSIONS = "png|bmp|jpe?g|tiff?|roi|zip|geojson|json|xml";
  private static final String ADDITIONS =
      "masks?|labels?|anno|annotations?|roiset|rois?|glands?|regions?|gt|seg|segmentation";

  /** The ROI Manager's own names, such as 0123-0456 or 0001-0123-0456-1. */
  private static final String NUMBERED = "\\d{3,}(-\\d+)+";

  private Annotations() {}

  public static NamedFiles filesAt(Path fileOrFolder) {
    return new NamedFiles(fileOrFolder, "mask", EXTENSIONS, ADDITIONS);
  }

  /** An empty file says that the image has no regions. */
  public static List<Annotation> read(Path file, Slide slide) {
    List<Annotation> regions = new ArrayList<>();
    AffineTransform toUm =
        AffineTransform.getScaleInstance(slide.pixelSize().x(), slide.pixelSize().y());
    BiConsumer<String, Shape> sink =
        (label, outline) ->
            regions.add(new Annotation(label.strip(), toUm.createTransformedShape(outline)));
    try {
      if (Files.size(file) == 0) {
        return regions;
      }
      switch (NamedFiles.extension(file)) {
        case "roi", "zip" ->
            RoiFile.read(file).stream()
                .filter(Roi::isArea)
                .forEach(roi -> sink.accept(label(roi, file), Rois.outline(roi)));
        case "geojson", "json" ->
            GeoJsonFile.read(
                file,
                (outline, said) ->
                    sink.accept(said.className().or(said::name).orElse(""), outline));
        case "xml" -> AperioFile.read(file, sink);
        default -> regions.addAll(MaskFile.read(file, slide));
      }
    } catch (IOException e) {
      throw FileErrors.cannotRead(file, e);
    }
    if (!regions.isEmpty() && regions.stream().noneMatch(region -> isOn(region, slide))) {
      throw new InputException(
          "No region of " + file + " lies on its image; was it drawn on another one?");
    }
    return regions;
  }

  private static boolean isOn(Annotation region, Slide slide) {
    return region.outline().getBounds2D().intersects(0, 0, slide.widthUm(), slide.heightUm());
  }

  /** The name that the user gave, without the count that tells namesakes apart; else the group. */
  private static String label(Roi roi, Path file) {
    String name = Objects.requireNonNullElse(roi.getName(), "");
    if (name.isEmpty()
        || name.matches(NUMBERED)
        || name.equals(FilenameUtils.getBaseName(file.toString()))) {
      return roi.getGroup() == 0 ? "" : "group " + roi.getGroup();
    }
    return name.replaceFirst("-\\d+$", "");
  }
}
