package org.morphogene.command.image;

import ij.gui.Roi;
import ij.gui.ShapeRoi;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.morphogene.slide.PixelSize;

/**
 * Very many small shapes of one colour as a few overlay items. ImageJ paints every item at every
 * repaint, so shapes are pooled by area, and a pool that is out of sight is passed over.
 */
final class OverlayLayer {
  private static final double POOL_UM = 250;

  /** Zoomed out this far, an outline is a few screen pixels wide, and a dot shows as much. */
  private static final double DOTS_FROM_UM_PER_SCREEN_PIXEL = 1.6;

  private static final double NUCLEUS_UM = 5;

  private record Pool(Path2D shapes, List<Point> dots) {}

  private final String name;
  private final Color colour;
  private final PixelSize pixel;
  private final AffineTransform toPixels;
  private final Map<Long, Pool> pools = new TreeMap<>();

  /** For an image with pixels of this size, whose corner is the slide's. */
  OverlayLayer(String name, Color colour, PixelSize pixel) {
    this.name = name;
    this.colour = colour;
    this.pixel = pixel;
    toPixels = AffineTransform.getScaleInstance(1 / pixel.x(), 1 / pixel.y());
  }

  void addOutline(Shape outlineUm, double xUm, double yUm) {
    Pool pool = poolAt(xUm, yUm);
    pool.shapes.append(outlineUm.getPathIterator(toPixels), false);
    pool.dots.add(new Point((int) (xUm / pixel.x()), (int) (yUm / pixel.y())));
  }

  void addLine(double x0Um, double y0Um, double x1Um, double y1Um) {
    Path2D lines = poolAt(x0Um, y0Um).shapes;
    lines.moveTo(x0Um / pixel.x(), y0Um / pixel.y());
    lines.lineTo(x1Um / pixel.x(), y1Um / pixel.y());
  }

  /** Empties the layer. */
  List<Roi> takeItems() {
    List<Roi> items = new ArrayList<>();
    for (Pool pool : pools.values()) {
      Roi item = new PoolRoi(pool, pixel.x());
      item.setName(name);
      item.setStrokeColor(colour);
      items.add(item);
    }
    pools.clear();
    return items;
  }

  private Pool poolAt(double xUm, double yUm) {
    long key = ((long) (yUm / POOL_UM) << 32) + (long) (xUm / POOL_UM);
    return pools.computeIfAbsent(key, unused -> new Pool(new Path2D.Float(), new ArrayList<>()));
  }

  /** Saved, copied and flattened like any composite selection. */
  private static final class PoolRoi extends ShapeRoi {
    private static final long serialVersionUID = 1L;

    private final Point[] dots;
    private final Point origin;
    private final double umPerPx;

    PoolRoi(Pool pool, double umPerPx) {
      super(pool.shapes);
      dots = pool.dots.toArray(Point[]::new);
      origin = getBounds().getLocation();
      this.umPerPx = umPerPx;
    }

    @Override
    public void drawOverlay(Graphics graphics) {
      Rectangle box = getBounds();
      if (ic != null
          && !ic.getSrcRect().intersects(box.x - 1, box.y - 1, box.width + 2, box.height + 2)) {
        return;
      }
      boolean far = umPerPx / getMagnification() >= DOTS_FROM_UM_PER_SCREEN_PIXEL;
      Graphics2D g = (Graphics2D) graphics.create();
      g.setRenderingHint(
          RenderingHints.KEY_ANTIALIASING,
          far ? RenderingHints.VALUE_ANTIALIAS_OFF : RenderingHints.VALUE_ANTIALIAS_ON);
      if (far && dots.length > 0) {
        int size = (int) Math.ceil(NUCLEUS_UM * getMagnification() / umPerPx);
        g.setColor(getStrokeColor());
        for (Point dot : dots) {
          int left = screenX(dot.x + box.x - origin.x) - size / 2;
          g.fillRect(left, screenY(dot.y + box.y - origin.y) - size / 2, size, size);
        }
      } else {
        super.drawOverlay(g);
      }
      g.dispose();
    }
  }
}
