package org.morphogene.histology.nuclei.network;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.morphogene.histology.augment.Warp;
import org.morphogene.histology.nuclei.Dot;
import org.morphogene.histology.nuclei.Rays;
import org.morphogene.slide.RgbImage;

/**
 * Packs a view with copies of its own image's nuclei, shrunk and squeezed until they touch. Many
 * tissues have small, narrow and crowded nuclei that the training images may lack.
 */
final class Crowd {
  private static final double SMALLEST_SCALE = 0.5;
  private static final double LARGEST_SCALE = 1.0;
  private static final double MOST_SQUEEZE = 2.5;
  private static final double PIXELS_PER_TRY = 25;

  /** A pasted nucleus may cover others with what lies beyond this share of its radius. */
  private static final double SOLID_SHARE = 0.8;

  private final RgbImage view;
  private final RgbImage taken;
  private final Graphics2D paint;
  private final Graphics2D claim;
  private final List<Dot> pasted = new ArrayList<>();

  private Crowd(RgbImage view) {
    this.view = view;
    taken = new RgbImage(view.width(), view.height());
    paint = view.asBufferedImage().createGraphics();
    paint.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    claim = taken.asBufferedImage().createGraphics();
  }

  /** Draws into the view, and returns the new dots. Their class is left open. */
  static List<Dot> pack(RgbImage view, Warp warp, List<Cutout> cutouts, RandomGenerator random) {
    Crowd crowd = new Crowd(view);
    List<Cutout> shown = new ArrayList<>();
    for (Cutout cutout : cutouts) {
      Point2D seen = warp.toView(cutout.dot().x(), cutout.dot().y());
      if (Math.abs(seen.getX() - view.width() / 2.0) < view.width() * 0.7
          && Math.abs(seen.getY() - view.height() / 2.0) < view.height() * 0.7) {
        AffineTransform place = warp.toView();
        place.translate(cutout.dot().x(), cutout.dot().y());
        crowd.claim.fill(place.createTransformedShape(cutout.outline()));
        shown.add(cutout);
      }
    }
    if (!shown.isEmpty()) {
      crowd.fill(shown, random);
    }
    return crowd.pasted;
  }

  private void fill(List<Cutout> cutouts, RandomGenerator random) {
    int size = view.width();
    double scale = random.nextDouble(SMALLEST_SCALE, LARGEST_SCALE);
    double squeeze = Math.sqrt(random.nextDouble(1, MOST_SQUEEZE));
    double direction = random.nextDouble(Math.PI);
    double disorder = random.nextDouble(0.05, 0.6);
    // The crowd is a band across the view, as an epithelium is.
    double bandWidth = size * random.nextDouble(0.2, 1);
    AffineTransform band = AffineTransform.getRotateInstance(direction, size / 2.0, size / 2.0);
    double bandStart = random.nextDouble(size) - bandWidth / 2;
    for (int tries = (int) (size * bandWidth / PIXELS_PER_TRY); tries > 0; tries--) {
      Point2D at =
          band.transform(
              new Point2D.Double(bandStart + random.nextDouble(bandWidth), random.nextDouble(size)),
              null);
      AffineTransform place = AffineTransform.getTranslateInstance(at.getX(), at.getY());
      place.rotate(direction + disorder * random.nextGaussian());
      place.scale(scale * squeeze, scale / squeeze);
      place.rotate(random.nextDouble(2 * Math.PI));
      Cutout cutout = cutouts.get(random.nextInt(cutouts.size()));
      if (fits(cutout, place)) {
        claim.fill(place.createTransformedShape(cutout.outline()));
        place.translate(-Cutout.HALF - 0.5, -Cutout.HALF - 0.5);
        paint.drawImage(cutout.picture(), place, null);
        pasted.add(new Dot(at.getX(), at.getY(), null));
      }
    }
  }

  private boolean fits(Cutout cutout, AffineTransform place) {
    Point2D point = new Point2D.Double();
    for (int ring = 0; ring <= 2; ring++) {
      for (int ray = 0; ray < Rays.COUNT; ray += 2) {
        double radius = SOLID_SHARE * ring / 2 * cutout.radii()[ray];
        point.setLocation(radius * Rays.x(ray), radius * Rays.y(ray));
        place.transform(point, point);
        int x = (int) Math.max(0, Math.min(view.width() - 1, point.getX()));
        int y = (int) Math.max(0, Math.min(view.height() - 1, point.getY()));
        if (taken.pixels()[y * view.width() + x] != 0) {
          return false;
        }
      }
    }
    return true;
  }
}
