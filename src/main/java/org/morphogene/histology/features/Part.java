package org.morphogene.histology.features;

import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.morphogene.slide.PixelSize;
import org.morphogene.slide.Slide;
import org.morphogene.slide.Tile;
import org.morphogene.slide.TissueMask;

/**
 * The part of an image that one row of features describes.
 *
 * @param label an annotation's class, or empty
 * @param box in the image's pixels
 */
public record Part(String id, String label, Shape outlineUm, Tile box) {
  /** A patch with less tissue has too few nuclei to judge, and mostly edges. */
  private static final double LEAST_TISSUE = 0.25;

  public static Part whole(String id, Slide slide) {
    return of(id, "", new Rectangle2D.Double(0, 0, slide.widthUm(), slide.heightUm()), slide);
  }

  public static Part of(String id, String label, Shape outlineUm, Slide slide) {
    PixelSize pixel = slide.pixelSize();
    Rectangle2D bounds = outlineUm.getBounds2D();
    int left = clamp(bounds.getMinX() / pixel.x(), slide.width());
    int top = clamp(bounds.getMinY() / pixel.y(), slide.height());
    int right = clamp(bounds.getMaxX() / pixel.x(), slide.width());
    int bottom = clamp(bounds.getMaxY() / pixel.y(), slide.height());
    return new Part(id, label, outlineUm, new Tile(left, top, right - left, bottom - top));
  }

  private static int clamp(double position, int size) {
    return (int) Math.max(0, Math.min(size, Math.round(position)));
  }

  /** The squares of a grid from this part's corner, as far as they lie in it and hold tissue. */
  public List<Part> patches(double sideUm, Slide slide, TissueMask tissue) {
    PixelSize pixel = slide.pixelSize();
    int across = (int) Math.max(1, Math.round(sideUm / pixel.x()));
    int down = (int) Math.max(1, Math.round(sideUm / pixel.y()));
    double least =
        LEAST_TISSUE
            * Math.min(across, box.width())
            * pixel.x()
            * Math.min(down, box.height())
            * pixel.y();
    Area outline = new Area(outlineUm);
    List<Part> patches = new ArrayList<>();
    for (Tile tile : box.split(across, down)) {
      Rectangle2D square =
          new Rectangle2D.Double(
              tile.x() * pixel.x(),
              tile.y() * pixel.y(),
              tile.width() * pixel.x(),
              tile.height() * pixel.y());
      if (tissue.touches(square)) {
        Area inside = new Area(square);
        inside.intersect(outline);
        if (tissue.within(inside).areaUm2() >= least) {
          patches.add(new Part(id + "_x" + tile.x() + "_y" + tile.y(), label, inside, tile));
        }
      }
    }
    return patches;
  }
}
