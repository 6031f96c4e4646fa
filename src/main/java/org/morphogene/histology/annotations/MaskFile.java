package org.morphogene.histology.annotations;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.morphogene.core.InputException;
import org.morphogene.histology.shapes.Blob;
import org.morphogene.histology.shapes.LabelImage;
import org.morphogene.slide.MaskImage;
import org.morphogene.slide.PixelSize;
import org.morphogene.slide.Slide;
import org.morphogene.slide.Tile;

/** A mask of a whole image, at any scale: each piece of one value is a region. */
final class MaskFile {
  /** More pieces than any slide has glands: this is a photograph. */
  private static final int MOST_PIECES = 1_000_000;

  private static final int WHITE = 255;

  /** A mask of classes has fewer values than the soft edge of a resized binary mask. */
  private static final int MOST_CLASSES = 32;

  private MaskFile() {}

  static List<Annotation> read(Path file, Slide slide) {
    LabelImage values = values(file);
    double scale = (slide.width() + (double) slide.height()) / (values.width() + values.height());
    if (Math.abs(slide.width() / scale - values.width()) > 1 + 0.002 * values.width()) {
      throw new InputException(
          "%s is %s × %s px, which is not the shape of its image of %s × %s px."
              .formatted(file, values.width(), values.height(), slide.width(), slide.height()));
    }
    List<Blob> blobs = values.blobs();
    if (hasSoftEdges(blobs)) {
      blobs = values.map(value -> value > WHITE / 2 ? WHITE : 0).blobs();
    }
    if (blobs.size() > MOST_PIECES || isPhotograph(blobs, values)) {
      throw new InputException(file + " looks like a photograph, not a mask of regions.");
    }
    PixelSize pixel =
        new PixelSize(slide.widthUm() / values.width(), slide.heightUm() / values.height());
    return blobs.stream()
        .map(blob -> new Annotation(MaskImage.name(blob.value()), blob.outline(pixel)))
        .toList();
  }

  private static LabelImage values(Path file) {
    try (MaskImage mask = MaskImage.open(file)) {
      LabelImage values = new LabelImage(mask.width(), mask.height());
      for (Tile block : mask.blocks()) {
        values.add(block, mask.read(block));
      }
      return values;
    } catch (IOException | RuntimeException e) {
      throw new InputException(
          file + " cannot be read as a mask; save it again as PNG or as plain TIFF.", e);
    }
  }

  private static boolean hasSoftEdges(List<Blob> blobs) {
    long whiteOverRest =
        blobs.stream().mapToLong(b -> b.value() == WHITE ? b.pixels() : -b.pixels()).sum();
    return whiteOverRest > 0
        && blobs.stream().allMatch(blob -> blob.value() <= WHITE)
        && blobs.stream().mapToInt(Blob::value).distinct().count() > MOST_CLASSES;
  }

  private static boolean isPhotograph(List<Blob> blobs, LabelImage values) {
    return blobs.size() > MOST_CLASSES + (long) values.width() * values.height() / 4;
  }
}
