package org.morphogene.histology.glands;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.morphogene.histology.annotations.OutlinedSlide;
import org.morphogene.histology.shapes.LabelImage;
import org.morphogene.histology.shapes.Painter;
import org.morphogene.slide.PixelSize;
import org.morphogene.slide.RgbImage;
import org.morphogene.slide.Slide;
import org.morphogene.slide.SlideView;
import org.morphogene.slide.Tile;

/**
 * A picture in which every gland has been outlined.
 *
 * @param group its patient
 * @param glands a number for each gland
 */
public record GlandImage(String group, RgbImage image, PixelSize pixel, LabelImage glands) {
  /** A little finer than the network works, since training views are mostly reduced. */
  private static final double UM_PER_PX = 1.7;

  private static final int LARGEST_SIDE = 768;
  private static final int MOST_PIECES = 32;

  /** The annotated part of a slide. Of a large one, an even choice of the pieces with glands. */
  public static List<GlandImage> piecesOf(OutlinedSlide outlined) {
    SlideView view = outlined.slide().view(UM_PER_PX);
    PixelSize pixel = view.pixelSize();
    Rectangle2D frame = outlined.frame();
    int width = (int) Math.round(frame.getWidth() / pixel.x());
    int height = (int) Math.round(frame.getHeight() / pixel.y());
    List<Tile> tiles =
        new Tile((int) (frame.getX() / pixel.x()), (int) (frame.getY() / pixel.y()), width, height)
            .split(evenSide(width), evenSide(height));
    Painter painter = outlined.painter(view);
    if (tiles.size() > 1) {
      tiles =
          tiles.stream()
              .filter(tile -> Arrays.stream(painter.paint(tile)).anyMatch(id -> id > 0))
              .toList();
    }
    List<GlandImage> pieces = new ArrayList<>();
    int count = Math.min(tiles.size(), MOST_PIECES);
    for (int i = 0; i < count; i++) {
      Tile tile = tiles.get(i * tiles.size() / count);
      LabelImage glands = LabelImage.of(tile.width(), tile.height(), painter.paint(tile));
      pieces.add(new GlandImage(outlined.group(), view.read(tile), pixel, glands));
    }
    return pieces;
  }

  private static int evenSide(int length) {
    return Math.max(1, (int) Math.ceil(length / Math.ceil(length / (double) LARGEST_SIDE)));
  }

  public Slide slide() {
    return Slide.of(image.asBufferedImage(), pixel);
  }
}
