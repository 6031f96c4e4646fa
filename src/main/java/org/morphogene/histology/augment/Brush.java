package org.morphogene.histology.augment;

import java.util.random.RandomGenerator;
import org.morphogene.histology.OpticalDensity;
import org.morphogene.histology.regions.GreyImage;

/** A stain to paint with, as its absorbance of red, green and blue. */
public record Brush(float red, float green, float blue) {
  public static final Brush HAEMATOXYLIN = new Brush(0.62f, 0.72f, 0.32f);

  /** Keeps a share of a pixel's absorbance, and adds an amount of this stain. */
  public int paint(int rgb, float kept, float amount) {
    return level(rgb >> 16, kept, amount * red) << 16
        | level(rgb >> 8, kept, amount * green) << 8
        | level(rgb, kept, amount * blue);
  }

  /** Multiplies a pixel's absorbance. */
  public static int fade(int rgb, float kept) {
    return HAEMATOXYLIN.paint(rgb, kept, 0);
  }

  private static int level(int level, float kept, float added) {
    return (int) (OpticalDensity.level(OpticalDensity.of(level & 0xff) * kept + added) + 0.5f);
  }

  /** A square of random blotches about {@code sigma} pixels wide, with mean 0 and spread near 1. */
  public static float[] grain(int size, double sigma, RandomGenerator random) {
    // Uniform noise has the variance 1/12, and smoothing divides it by 4πσ².
    float amplitude = (float) (sigma * Math.sqrt(48 * Math.PI));
    float[] noise = new float[size * size];
    for (int i = 0; i < noise.length; i++) {
      noise[i] = amplitude * (random.nextFloat() - 0.5f);
    }
    return new GreyImage(size, size, noise).smoothed(sigma).values();
  }
}
