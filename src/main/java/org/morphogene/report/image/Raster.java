package org.morphogene.report.image;

import java.util.List;
import org.morphogene.slide.PixelSize;
import org.morphogene.slide.Slide;
import org.morphogene.slide.SlideView;
import org.morphogene.slide.Tile;

/** The size and scale of an image that is written over a slide. */
public record Raster(int width, int height, PixelSize pixel) {
  /** ImageJ can still open an image of this size. */
  public static final double MOST_PIXELS = 100e6;

  private static final int STRIP_PIXELS = 1 << 18;

  public static Raster of(SlideView view) {
    return new Raster(view.width(), view.height(), view.pixelSize());
  }

  /** The slide's own pixels, halved until there are no more than so many. */
  public static Raster of(Slide slide, double mostPixels) {
    double step = 1;
    while (slide.width() / step * slide.height() / step > mostPixels) {
      step *= 2;
    }
    return new Raster(
        (int) Math.ceil(slide.width() / step),
        (int) Math.ceil(slide.height() / step),
        new PixelSize(slide.pixelSize().x() * step, slide.pixelSize().y() * step));
  }

  public double pixels() {
    return (double) width * height;
  }

  /** Bands of whole rows, from the top. */
  public List<Tile> strips() {
    return strips(1);
  }

  public List<Tile> strips(int fewestRows) {
    return new Tile(0, 0, width, height).split(width, Math.max(fewestRows, STRIP_PIXELS / width));
  }
}
