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
  private static final double SHARPNESS = 1.5;

  /** Made here, not taken from the charts, whose library is slow to load. */
  private static final Font FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 13);

  private static final double TALLEST = 1.25;
  private static final int FOOTER = 30;

  final Rectangle2D windowUm;
  private final int width;
  private final BufferedImage image;
  private final Graphics2D g;
  private final AffineTransform fromUm;
  private final Rectangle2D frame;

  private Scene(Rectangle2D windowUm, int width) {
    this.windowUm = windowUm;
    this.width = width;
    double zoom = Math.min(width / windowUm.getWidth(), TALLEST * width / windowUm.getHeight());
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
    g.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    g.setFont(FONT);
    drawScaleBar(zoom);
    g.clip(frame);
  }

  /** The slide's own pixels, read no more finely than the picture needs. */
  static Scene of(Slide slide, Rectangle2D windowUm, int width) {
    Scene scene = new Scene(windowUm, width);
    SlideView view = slide.view(Math.max(scene.umPerPx(), slide.pixelSize().x()));
    PixelSize pixel = view.pixelSize();
    int left = (int) (windowUm.getMinX() / pixel.x());
    int top = (int) (windowUm.getMinY() / pixel.y());
    int right = (int) Math.ceil(windowUm.getMaxX() / pixel.x());
    int bottom = (int) Math.ceil(windowUm.getMaxY() / pixel.y());
    Tile tile = new Tile(left, top, right - left, bottom - top);
    return scene.show(view.read(tile).asBufferedImage(), view.boundsUm(tile));
  }

  /** Far cheaper than scaling the slide's pixels again. */
  Scene copy() {
    Scene copy = new Scene(windowUm, width);
    image.copyData(copy.image.getRaster());
    return copy;
  }

  Scene show(BufferedImage pixels, Rectangle2D boundsUm) {
    AffineTransform place = new AffineTransform(fromUm);
    place.translate(boundsUm.getX(), boundsUm.getY());
    place.scale(boundsUm.getWidth() / pixels.getWidth(), boundsUm.getHeight() / pixels.getHeight());
    g.drawImage(pixels, place, null);
    return this;
  }

  /** Pales what has been drawn, so that what follows stands out. */
  Scene veil() {
    g.setColor(Palette.translucent(Color.WHITE, 0.62));
    g.fill(frame);
    return this;
  }

  Scene stroke(Shape shapeUm, Color colour, double thickness) {
    g.setColor(colour);
    g.setStroke(new BasicStroke((float) thickness, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL));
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
    g.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 11));
    int step = 46;
    int length = step * (ticks.size() - 1);
    int left = width - length - 66;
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

  double umPerPx() {
    return 1 / (fromUm.getScaleX() * SHARPNESS);
  }

  BufferedImage image() {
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
