package org.morphogene.histology.glands;

import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.morphogene.histology.architecture.Measurement;
import org.morphogene.histology.shapes.Blob;
import org.morphogene.histology.shapes.Geometry;
import org.morphogene.histology.shapes.LabelImage;
import org.morphogene.slide.PixelSize;
import org.morphogene.slide.Tile;
import org.morphogene.slide.TissueMask;

/**
 * The glands of one image, from the top down.
 *
 * @param numbers each gland's place in the list, from 1, on pixels of size {@code pixel}
 */
public record Glands(List<Gland> list, LabelImage numbers, PixelSize pixel) {
  private static final double SAMPLE_UM = 8;

  /** From blobs that do not overlap, on a grid of this size. */
  public static Glands of(
      List<Blob> blobs, int width, int height, PixelSize pixel, ToDoubleFunction<Blob> lumenShare) {
    Tile whole = new Tile(0, 0, width, height);
    List<Gland> list =
        blobs.stream()
            .map(
                blob -> {
                  var outline = blob.outline(pixel);
                  return new Gland(
                      outline,
                      Geometry.of(outline),
                      lumenShare.applyAsDouble(blob),
                      blob.reachesEdgeOf(whole));
                })
            .toList();
    return new Glands(list, LabelImage.numbered(width, height, blobs), pixel);
  }

  /**
   * The values of {@link GlandMeasurements#OF_IMAGE} for a part of the image: of the glands whose
   * centres lie in it.
   */
  public List<Measurement> summary(TissueMask tissue, Shape partUm) {
    TissueMask part = tissue.within(partUm);
    List<Gland> inside =
        list.stream().filter(g -> partUm.contains(g.geometry().x(), g.geometry().y())).toList();
    return GlandMeasurements.summary(inside, part.areaUm2() + lumensOffTissue(tissue, partUm));
  }

  /** A wide lumen is no tissue to the mask. Every few pixels are enough to tell. */
  private double lumensOffTissue(TissueMask tissue, Shape partUm) {
    int step = (int) Math.ceil(SAMPLE_UM / pixel.x());
    Rectangle2D box = partUm.getBounds2D();
    double right = Math.min(numbers.width(), box.getMaxX() / pixel.x());
    double bottom = Math.min(numbers.height(), box.getMaxY() / pixel.y());
    long samples = 0;
    for (int y = (int) Math.max(0, box.getY() / pixel.y()) + step / 2; y < bottom; y += step) {
      for (int x = (int) Math.max(0, box.getX() / pixel.x()) + step / 2; x < right; x += step) {
        double xUm = (x + 0.5) * pixel.x();
        double yUm = (y + 0.5) * pixel.y();
        if (numbers.at(x, y) > 0 && !tissue.isTissue(xUm, yUm) && partUm.contains(xUm, yUm)) {
          samples++;
        }
      }
    }
    return samples * step * step * pixel.x() * pixel.y();
  }

  /** The number of the gland at a point, or 0. */
  public int numberAt(double xUm, double yUm) {
    return numbers.at((int) (xUm / pixel.x()), (int) (yUm / pixel.y()));
  }
}
