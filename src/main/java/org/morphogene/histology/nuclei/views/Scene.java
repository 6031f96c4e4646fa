package org.morphogene.histology.nuclei.views;

import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;
import org.morphogene.histology.augment.Warp;
import org.morphogene.histology.nuclei.Dot;
import org.morphogene.histology.nuclei.Rays;
import org.morphogene.slide.RgbImage;

/** A square view while it is being altered: its pixels, its dots and the room that nuclei take. */
final class Scene {
  /** Nuclei this far outside still reach into the view. */
  private static final int OVERHANG = 12;

  /**
   * Shrunk further than this, any nucleus could pass for a lymphocyte, so its class is withheld.
   */
  private static final double LEAST_ZOOM_FOR_CLASSES = 0.8;

  /** A marked nucleus, and the transform from its own frame to the view. */
  record Shown(Cutout cutout, AffineTransform place) {}

  final int size;
  final RgbImage image;
  final List<Dot> dots = new ArrayList<>();
  final List<Shown> nuclei = new ArrayList<>();
  private final RgbImage taken;
  private final Graphics2D claims;

  Scene(Warp warp, List<Cutout> cutouts) {
    image = warp.image();
    size = image.width();
    taken = new RgbImage(size, size);
    claims = taken.asBufferedImage().createGraphics();
    for (Cutout cutout : cutouts) {
      Dot dot = cutout.dot();
      AffineTransform place = warp.toView();
      place.translate(dot.x(), dot.y());
      double x = place.getTranslateX();
      double y = place.getTranslateY();
      if (Math.min(x, y) > -OVERHANG && Math.max(x, y) < size + OVERHANG) {
        dots.add(
            new Dot(
                x,
                y,
                warp.zoom() < LEAST_ZOOM_FOR_CLASSES ? null : dot.type(),
                cutout.area(place)));
        nuclei.add(new Shown(cutout, place));
      }
    }
  }

  /** The index of the pixel nearest to a point. */
  int pixel(double x, double y) {
    int row = (int) Math.max(0, Math.min(size - 1, y));
    return row * size + (int) Math.max(0, Math.min(size - 1, x));
  }

  /**
   * Random places for new nuclei in a band across the view, as an epithelium or an infiltrate lies.
   * The marked nuclei's room counts as taken from here on.
   *
   * @param direction across the band, in radians
   */
  List<Point2D> band(double direction, double pixelsPerPlace, RandomGenerator random) {
    nuclei.forEach(shown -> take(shown.place().createTransformedShape(shown.cutout().outline())));
    double width = size * random.nextDouble(0.25, 1);
    double start = random.nextDouble(size) - width / 2;
    AffineTransform turn = AffineTransform.getRotateInstance(direction, size / 2.0, size / 2.0);
    List<Point2D> places = new ArrayList<>();
    for (int i = 0; i < size * width / pixelsPerPlace; i++) {
      Point2D at = new Point2D.Double(start + random.nextDouble(width), random.nextDouble(size));
      turn.transform(at, at);
      if (Math.min(at.getX(), at.getY()) >= 0 && Math.max(at.getX(), at.getY()) < size) {
        places.add(at);
      }
    }
    return places;
  }

  /** Whether a shape with these radii along {@link Rays}, once placed, would be clear of others. */
  boolean hasRoom(AffineTransform place, IntToDoubleFunction radius) {
    Point2D point = new Point2D.Double();
    for (int ring = 0; ring <= 2; ring++) {
      for (int ray = 0; ray < Rays.COUNT; ray += 2) {
        double reach = ring * radius.applyAsDouble(ray) / 2;
        point.setLocation(reach * Rays.x(ray), reach * Rays.y(ray));
        place.transform(point, point);
        if (taken.pixels()[pixel(point.getX(), point.getY())] != 0) {
          return false;
        }
      }
    }
    return true;
  }

  void take(Shape room) {
    claims.fill(room);
  }
}
