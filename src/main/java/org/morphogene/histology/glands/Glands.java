package org.morphogene.histology.glands;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.morphogene.histology.shapes.Blob;
import org.morphogene.histology.shapes.Geometry;
import org.morphogene.histology.shapes.LabelImage;
import org.morphogene.slide.PixelSize;
import org.morphogene.slide.Tile;

/**
 * The glands of one image, from the top down.
 *
 * @param numbers each gland's place in the list, from 1, on pixels of size {@code pixel}
 */
public record Glands(List<Gland> list, LabelImage numbers, PixelSize pixel) {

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

  /** The number of the gland at a point, or 0. */
  public int numberAt(double xUm, double yUm) {
    return numbers.at((int) (xUm / pixel.x()), (int) (yUm / pixel.y()));
  }
}
