package org.morphogene.histology.nuclei.views;

import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.util.random.RandomGenerator;
import org.morphogene.histology.augment.Brush;
import org.morphogene.histology.nuclei.Dot;
import org.morphogene.histology.nuclei.NucleusClass;

/**
 * Packs a scene with synthetic nuclei of one random style: narrow ones with a dark membrane and
 * pale chromatin, and among them round, dark lymphocytes. Lengths are in pixels.
 */
final class DrawnCrowd {
  private static final Shape UNIT_DISC = new Ellipse2D.Double(-1, -1, 2, 2);
  private static final double LONGEST_HALF = 16;

  private final Scene scene;
  private final RandomGenerator random;
  private final float[] texture;
  private final double halfWidth;
  private final double elongation;
  private final double direction;
  private final double disorder;
  private final double lymphocyteShare;

  /** The share of a nucleus's radius that others keep clear of; below one they overlap. */
  private final double spacing;

  private final float chromatin;
  private final float lymphocyteChromatin;
  private final float membrane;
  private final float coarseness;

  /** How much of the tissue shows through a nucleus. */
  private final float translucency;

  private record Oval(Point2D centre, double halfLength, double halfWidth, double angle) {
    AffineTransform place() {
      AffineTransform place = AffineTransform.getTranslateInstance(centre.getX(), centre.getY());
      place.rotate(angle);
      place.scale(halfLength, halfWidth);
      return place;
    }
  }

  private DrawnCrowd(Scene scene, RandomGenerator random) {
    this.scene = scene;
    this.random = random;
    texture = Brush.grain(scene.size, random.nextDouble(0.5, 1), random);
    halfWidth = random.nextDouble(2.2, 5);
    elongation = random.nextDouble(1.1, 3);
    direction = random.nextDouble(Math.PI);
    disorder = random.nextDouble(0.05, 0.6);
    lymphocyteShare = random.nextInt(3) == 0 ? random.nextDouble(0.2, 0.9) : random.nextDouble(0.1);
    spacing = random.nextBoolean() ? random.nextDouble(0.6, 1) : random.nextDouble(1, 1.6);
    chromatin = random.nextFloat(0.1f, 0.45f);
    lymphocyteChromatin = chromatin + random.nextFloat(0.25f, 0.6f);
    membrane = random.nextFloat(0.15f, 0.6f);
    coarseness = random.nextFloat(0.04f, 0.2f);
    translucency = random.nextFloat(0.55f, 1);
  }

  static void addTo(Scene scene, RandomGenerator random) {
    DrawnCrowd crowd = new DrawnCrowd(scene, random);
    scene.band(crowd.direction, random.nextDouble(8, 40), random).forEach(crowd::tryAt);
  }

  private void tryAt(Point2D at) {
    boolean lymphocyte = random.nextDouble() < lymphocyteShare;
    Oval oval = lymphocyte ? round(at) : narrow(at);
    if (scene.hasRoom(oval.place(), ray -> spacing)) {
      scene.take(oval.place().createTransformedShape(UNIT_DISC));
      draw(oval, lymphocyte);
      NucleusClass type = lymphocyte ? NucleusClass.LYMPHOCYTE : NucleusClass.OTHER;
      scene.dots.add(
          new Dot(at.getX(), at.getY(), type, Math.PI * oval.halfLength() * oval.halfWidth()));
    }
  }

  private Oval round(Point2D at) {
    double radius = random.nextDouble(3.4, 5.4);
    return new Oval(at, radius * random.nextDouble(1, 1.3), radius, random.nextDouble(Math.PI));
  }

  private Oval narrow(Point2D at) {
    double across = halfWidth * varied(0.2);
    double along = Math.min(LONGEST_HALF, across * Math.max(1, elongation * varied(0.25)));
    return new Oval(at, along, across, direction + disorder * random.nextGaussian());
  }

  private double varied(double spread) {
    return Math.exp(spread * random.nextGaussian());
  }

  private void draw(Oval oval, boolean lymphocyte) {
    double depthOfStain = varied(0.15);
    double bend = random.nextGaussian() * (lymphocyte ? 0.08 : 0.2);
    double taper = random.nextDouble(-0.2, 0.2);
    double fadeAlong = random.nextDouble(-0.5, 0.5);
    double fadeAcross = random.nextDouble(-0.5, 0.5);
    double cos = Math.cos(oval.angle());
    double sin = Math.sin(oval.angle());
    Rectangle box = oval.place().createTransformedShape(UNIT_DISC).getBounds();
    box.grow(3, 3);
    box = box.intersection(new Rectangle(scene.size, scene.size));
    for (int y = box.y; y < box.y + box.height; y++) {
      for (int x = box.x; x < box.x + box.width; x++) {
        double dx = x + 0.5 - oval.centre().getX();
        double dy = y + 0.5 - oval.centre().getY();
        double along = (dx * cos + dy * sin) / oval.halfLength();
        double straight = (dy * cos - dx * sin) / oval.halfWidth();
        double across = (straight - bend * (along * along - 0.25)) / (1 + taper * along);
        int pixel = y * scene.size + x;
        double depth = depthInside(oval, along, across) + 0.2 * texture[pixel];
        float cover = (float) Math.min(1, (depth + 0.7) / 1.4);
        if (cover > 0) {
          double rim =
              Math.max(0, 1 - Math.abs(depth - 0.5) / 1.3)
                  * (1 + fadeAlong * along + fadeAcross * across);
          double stain =
              (lymphocyte ? lymphocyteChromatin : chromatin)
                  + membrane * rim * (1 + 0.3 * texture[pixel])
                  + (coarseness + (lymphocyte ? 0.08 : 0)) * texture[pixel];
          int[] pixels = scene.image.pixels();
          float amount = (float) (depthOfStain * cover * Math.max(0, stain));
          pixels[pixel] =
              Brush.HAEMATOXYLIN.paint(pixels[pixel], 1 - cover * (1 - translucency), amount);
        }
      }
    }
  }

  /** About how far inside the oval's edge a point lies, given in units of the oval's half axes. */
  private static double depthInside(Oval oval, double along, double across) {
    double radius = Math.sqrt(along * along + across * across) + 1e-6;
    double slopeAlong = along / oval.halfLength();
    double slopeAcross = across / oval.halfWidth();
    return (1 - radius)
        * radius
        / Math.sqrt(slopeAlong * slopeAlong + slopeAcross * slopeAcross + 1e-12);
  }
}
