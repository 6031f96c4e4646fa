package org.morphogene.histology.nuclei.views;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.random.RandomGenerator;
import org.morphogene.histology.nuclei.Dot;

/** Packs a scene with copies of its own nuclei, shrunk and squeezed until they touch. */
final class PastedCrowd {
  private static final double SMALLEST_SCALE = 0.5;
  private static final double MOST_SQUEEZE = 2.5;
  private static final double PIXELS_PER_TRY = 25;

  /** A copy may cover other nuclei with what lies beyond this share of its radius. */
  private static final double SOLID_SHARE = 0.8;

  private PastedCrowd() {}

  static void addTo(Scene scene, RandomGenerator random) {
    if (scene.nuclei.isEmpty()) {
      return;
    }
    double scale = random.nextDouble(SMALLEST_SCALE, 1);
    double squeeze = Math.sqrt(random.nextDouble(1, MOST_SQUEEZE));
    double direction = random.nextDouble(Math.PI);
    double disorder = random.nextDouble(0.05, 0.6);
    Graphics2D paint = scene.image.asBufferedImage().createGraphics();
    paint.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    for (Point2D at : scene.band(direction, PIXELS_PER_TRY, random)) {
      AffineTransform place = AffineTransform.getTranslateInstance(at.getX(), at.getY());
      place.rotate(direction + disorder * random.nextGaussian());
      place.scale(scale * squeeze, scale / squeeze);
      place.rotate(random.nextDouble(2 * Math.PI));
      Cutout cutout = scene.nuclei.get(random.nextInt(scene.nuclei.size())).cutout();
      if (scene.hasRoom(place, ray -> SOLID_SHARE * cutout.radii()[ray])) {
        scene.take(place.createTransformedShape(cutout.outline()));
        place.translate(-Cutout.HALF - 0.5, -Cutout.HALF - 0.5);
        paint.drawImage(cutout.picture(), place, null);
        scene.dots.add(new Dot(at.getX(), at.getY(), null, cutout.area(place)));
      }
    }
  }
}
