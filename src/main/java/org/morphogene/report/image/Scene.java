package org.morphogene.report.image;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.DoubleFunction;
import org.morphogene.report.Figure;
import org.morphogene.report.Palette;
import org.morphogene.slide.PixelSize;
import org.morphogene.slide.Slide;
import org.morphogene.slide.SlideView;
import org.morphogene.slide.Tile;
import org.morphogene.table.Decimals;

/**
 * A picture of part of a slide, on which shapes are drawn in µm. Line widths and text are in the
 * page's pixels, which are coarser than the picture's.
 */
final class Scene {
  static final double SHARPNESS = 1.5;

  /** Made here, not taken from the charts, whose library is slow to load. */
  private static final Font FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 13);

  private static final double TALLEST = 1.25;
  private static final int FOOTER = 30;

  /** Pixels of a slide, and where they lie. */
  record Backdrop(BufferedImage pixels, Rectangle2D boundsUm) {

    /** Sharp enough for a scene of this width, as far as the scan allows. */
    static Backdrop read(Slide slide, Rectangle2D windowUm, int sceneWidth) {
      double wanted = 1 / (zoom(windowUm, sceneWidth) * SHARPNESS);
      SlideView view = slide.view(Math.max(wanted, slide.pixelSize().x()));
      PixelSize pixel = view.pixelSize();
      int left = (int) (windowUm.getMinX() / pixel.x());
      int top = (int) (windowUm.getMinY() / pixel.y());
      Tile tile =
          new Tile(
              left,
              top,
              (int) Math.ceil(windowUm.getMaxX() / pixel.x()) - left,
              (int) Math.ceil(windowUm.getMaxY() / pixel.y()) - top);
      return new Backdrop(view.read(tile).asBufferedImage(), view.boundsUm(tile));
    }
  }

  private final BufferedImage image;
  private final Graphics2D g;
  private final AffineTransform fromUm;
  private final Rectangle2D frame;

  Scene(Rectangle2D windowUm, int width) {
    double zoom = zoom(windowUm, width);
    fromUm = AffineTransform.getScaleInstance(zoom, zoom);
    fromUm.translate(-windowUm.getX(), -windowUm.getY());
    frame = fromUm.createTransformedShape(windowUm).getBounds2D();
    image = new Figure(width, (int) frame.getHeight() + FOOTER, blank -> {}).image(SHARPNESS);
    g = image.createGraphics();
    g.scale(SHARPNESS, SHARPNESS);
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    g.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    g.setFont(FONT);
    drawScaleBar(zoom);
    g.clip(frame);
  }

  private static double zoom(Rectangle2D windowUm, int width) {
    return Math.min(width / windowUm.getWidth(), TALLEST * width / windowUm.getHeight());
  }

  Scene show(Backdrop backdrop) {
    Rectangle2D bounds = backdrop.boundsUm();
    AffineTransform place = new AffineTransform(fromUm);
    place.translate(bounds.getX(), bounds.getY());
    place.scale(
        bounds.getWidth() / backdrop.pixels().getWidth(),
        bounds.getHeight() / backdrop.pixels().getHeight());
    g.drawImage(backdrop.pixels(), place, null);
    return this;
  }

  /** Pales what has been drawn, so that what follows stands out. */
  Scene veil() {
    g.setColor(Palette.translucent(Color.WHITE, 0.62));
    g.fill(frame);
    return this;
  }

  Scene stroke(Shape shapeUm, Color colour, double width) {
    g.setColor(colour);
    g.setStroke(new BasicStroke((float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL));
    g.draw(fromUm.createTransformedShape(shapeUm));
    return this;
  }

  Scene fill(Shape shapeUm, Color colour) {
    g.setColor(colour);
    g.fill(fromUm.createTransformedShape(shapeUm));
    return this;
  }

  /** A tag above the top-left corner of a box, or as near to that as the picture allows. */
  void tag(Rectangle2D boxUm, String text) {
    Rectangle2D box = fromUm.createTransformedShape(boxUm).getBounds2D();
    int size = 16;
    int x = (int) Math.max(0, Math.min(box.getX(), frame.getWidth() - size));
    int y = (int) Math.max(0, box.getY() - size);
    g.setColor(Palette.INK);
    g.fillRect(x, y, size, size);
    g.setColor(Color.WHITE);
    g.drawString(text, x + 4, y + size - 3);
  }

  /** A colour scale under the picture's right edge. */
  Scene key(DoubleFunction<Color> colour, List<Integer> ticks, String unit) {
    g.setClip(null);
    g.setFont(FONT.deriveFont(11f));
    int step = 46;
    int length = step * (ticks.size() - 1);
    int left = (int) (image.getWidth() / SHARPNESS) - length - 66;
    int top = (int) frame.getHeight() + 5;
    for (int x = 0; x < length; x++) {
      int from = ticks.get(x / step);
      g.setColor(
          colour.apply(from + (ticks.get(x / step + 1) - from) * (x % step) / (double) step));
      g.fillRect(left + x, top, 2, 10);
    }
    g.setColor(Palette.INK);
    for (int i = 0; i < ticks.size(); i++) {
      String label = SlideReport.count(ticks.get(i));
      g.drawString(label, left + i * step - g.getFontMetrics().stringWidth(label) / 2, top + 22);
    }
    g.drawString(unit, left + length + 8, top + 9);
    return this;
  }

  BufferedImage image() {
    g.dispose();
    return image;
  }

  private void drawScaleBar(double zoom) {
    double longestUm = Math.max(frame.getWidth(), 200) / 4 / zoom;
    double decade = Math.pow(10, Math.floor(Math.log10(longestUm)));
    double lengthUm = decade * (longestUm >= 5 * decade ? 5 : longestUm >= 2 * decade ? 2 : 1);
    String label =
        lengthUm < 1000
            ? Decimals.significant(lengthUm, 1) + " µm"
            : Decimals.significant(lengthUm / 1000, 1) + " mm";
    double top = frame.getHeight() + 11;
    g.setColor(Palette.INK);
    g.fill(new Rectangle2D.Double(0, top, lengthUm * zoom, 4));
    g.drawString(label, (float) (lengthUm * zoom + 7), (float) top + 7);
  }
}
