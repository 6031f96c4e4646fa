package org.morphogene.histology.nuclei.views;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.util.random.RandomGenerator;
import org.morphogene.histology.OpticalDensity;
import org.morphogene.histology.augment.Brush;
import org.morphogene.histology.nuclei.NucleusClass;
import org.morphogene.histology.regions.GreyImage;
import org.morphogene.slide.RgbImage;

/** Changes the inside of nuclei, as thinner sections and sharper scanners do. */
final class Chromatin {
  /** The share of a nucleus's radius that lies inside its membrane. */
  private static final double INTERIOR = 0.72;

  private static final double LYMPHOCYTE_CLEARING = 0.55;
  private static final float DENSITY_OF_A_NUCLEUS = 0.7f;

  private Chromatin() {}

  /** Pales each nucleus within its membrane; lymphocytes less so. */
  static void clear(Scene scene, RandomGenerator random) {
    RgbImage interiors = new RgbImage(scene.size, scene.size);
    Graphics2D paint = interiors.asBufferedImage().createGraphics();
    double clearing = random.nextDouble(0.2, 0.65);
    for (Scene.Shown shown : scene.nuclei) {
      boolean lymphocyte = shown.cutout().dot().type() == NucleusClass.LYMPHOCYTE;
      double own = clearing * random.nextDouble(0.5, 1) * (lymphocyte ? LYMPHOCYTE_CLEARING : 1);
      AffineTransform place = new AffineTransform(shown.place());
      place.scale(INTERIOR, INTERIOR);
      paint.setColor(new Color((int) (255 * own)));
      paint.fill(place.createTransformedShape(shown.cutout().outline()));
    }
    int[] pixels = scene.image.pixels();
    float[] sharp = new float[pixels.length];
    for (int i = 0; i < sharp.length; i++) {
      sharp[i] = (interiors.pixels()[i] & 0xff) / 255f;
    }
    float[] cleared = new GreyImage(scene.size, scene.size, sharp).smoothed(0.7).values();
    float[] grain = Brush.grain(scene.size, random.nextDouble(0.5, 1), random);
    for (int i = 0; i < pixels.length; i++) {
      if (cleared[i] > 0.01) {
        pixels[i] = Brush.fade(pixels[i], Math.max(0.1f, 1 - cleared[i] * (1 + 0.5f * grain[i])));
      }
    }
  }

  /** Makes whatever is dark grainy. */
  static void coarsen(Scene scene, RandomGenerator random) {
    float[] grain = Brush.grain(scene.size, random.nextDouble(0.5, 1.1), random);
    float coarseness = random.nextFloat(0.05f, 0.3f);
    int[] pixels = scene.image.pixels();
    for (int i = 0; i < pixels.length; i++) {
      float dark = Math.min(1, OpticalDensity.of(pixels[i] >> 16 & 0xff) / DENSITY_OF_A_NUCLEUS);
      pixels[i] = Brush.fade(pixels[i], 1 + coarseness * grain[i] * dark);
    }
  }
}
