package org.morphogene.histology.nuclei.views;

import java.util.random.RandomGenerator;
import org.morphogene.histology.augment.Brush;
import org.morphogene.histology.nuclei.Dot;

/**
 * Strews a patch of a scene with synthetic blobs that are no nuclei: secretion, blood, pigment or
 * holes.
 */
final class Debris {
  private static final Brush BLOOD = new Brush(0.12f, 0.72f, 0.68f);
  private static final Brush PIGMENT = new Brush(0.5f, 0.58f, 0.64f);

  /** Debris among the tissue keeps this many pixels from each dot, then fades in. */
  private static final int CLEARANCE = 6;

  private static final int FADE = 4;

  private Debris() {}

  static void addTo(Scene scene, RandomGenerator random) {
    int kind = random.nextInt(6);
    Brush eosin = new Brush(random.nextFloat(0.1f, 0.36f), 0.82f, random.nextFloat(0.35f, 0.55f));
    Brush brush = kind == 0 ? BLOOD : kind == 1 ? PIGMENT : eosin;
    float density = kind <= 1 ? random.nextFloat(0.5f, 1.4f) : random.nextFloat(0.2f, 0.7f);
    boolean holes = kind == 2;
    float[] patch = patch(scene, random);
    boolean inLumen = !holes && random.nextBoolean();
    if (inLumen) {
      scene.dots.removeIf(dot -> patch[scene.pixel(dot.x(), dot.y())] > 0.5);
    } else {
      scene.dots.forEach(dot -> spare(dot, patch, scene.size));
    }
    float haze = inLumen ? random.nextFloat(0.15f) : 0;
    float coarseness = random.nextFloat(0.25f);
    float sparseness = random.nextFloat(1.2f);
    float[] blobs = Brush.grain(scene.size, random.nextDouble(1.5, 4), random);
    float[] grain = Brush.grain(scene.size, random.nextDouble(0.6, 1.2), random);
    int[] pixels = scene.image.pixels();
    for (int i = 0; i < pixels.length; i++) {
      if (patch[i] > 0) {
        float blob = patch[i] * unit(3 * (blobs[i] - sparseness + 0.15f * grain[i]));
        float kept = (inLumen ? 1 - patch[i] : 1) * (1 - (holes ? 0.9f : 0.6f) * blob);
        float amount = holes ? 0 : blob * density * (1 + coarseness * grain[i]) + patch[i] * haze;
        pixels[i] = brush.paint(pixels[i], kept, amount);
      }
    }
  }

  /** One inside a ragged disc, and zero outside it. */
  private static float[] patch(Scene scene, RandomGenerator random) {
    int size = scene.size;
    double centreX = random.nextDouble(size);
    double centreY = random.nextDouble(size);
    double radius = size * random.nextDouble(0.2, 0.6);
    float[] patch = Brush.grain(size, 5, random);
    for (int y = 0; y < size; y++) {
      for (int x = 0; x < size; x++) {
        double inside = radius - distance(x - centreX, y - centreY);
        patch[y * size + x] = unit((inside + 4 * patch[y * size + x]) / 5);
      }
    }
    return patch;
  }

  private static void spare(Dot dot, float[] patch, int size) {
    int reach = CLEARANCE + FADE;
    for (int y = (int) Math.max(0, dot.y() - reach); y < Math.min(size, dot.y() + reach); y++) {
      for (int x = (int) Math.max(0, dot.x() - reach); x < Math.min(size, dot.x() + reach); x++) {
        patch[y * size + x] *= unit((distance(x - dot.x(), y - dot.y()) - CLEARANCE) / FADE);
      }
    }
  }

  private static double distance(double dx, double dy) {
    return Math.sqrt(dx * dx + dy * dy);
  }

  private static float unit(double value) {
    return (float) Math.max(0, Math.min(1, value));
  }
}
