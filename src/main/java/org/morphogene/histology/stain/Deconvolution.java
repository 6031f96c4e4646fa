package org.morphogene.histology.stain;

import org.morphogene.histology.OpticalDensity;
import org.morphogene.histology.regions.GreyImage;
import org.morphogene.slide.RgbImage;

/** Splits colour into the two dyes by least squares in absorbance (Ruifrok and Johnston 2001). */
public final class Deconvolution {
  private static final int LEVELS = 256;

  private final Stains stains;

  /** For each dye, what each level of red, then green, then blue adds to it. */
  private final float[][] shares = new float[2][3 * LEVELS];

  public Deconvolution(Stains stains) {
    this.stains = stains;
    for (Dye dye : Dye.values()) {
      float[] weights =
          OpticalDensity.dual(dye.of(stains).colour(), dye.other().of(stains).colour());
      for (int i = 0; i < 3 * LEVELS; i++) {
        shares[dye.ordinal()][i] =
            (float) (weights[i / LEVELS] * stains.absorbance(i / LEVELS, i % LEVELS));
      }
    }
  }

  /** The optical density of one dye, never below 0. */
  public GreyImage density(RgbImage image, Dye dye) {
    return amounts(image, dye, 1);
  }

  /** The amount of one dye, from 0, on a scale where the slide's strength is {@code strong}. */
  public GreyImage normalised(RgbImage image, Dye dye, double strong) {
    return amounts(image, dye, (float) (strong / dye.of(stains).strength()));
  }

  /** The image as it would look with other stains. Colour that neither dye explains is dropped. */
  public RgbImage restained(RgbImage image, Stains target) {
    float[] first = normalised(image, Dye.HAEMATOXYLIN, target.haematoxylin().strength()).values();
    float[] second = normalised(image, Dye.EOSIN, target.eosin().strength()).values();
    int[] pixels = new int[first.length];
    for (int channel = 0; channel < 3; channel++) {
      float ofFirst = (float) target.haematoxylin().colour()[channel];
      float ofSecond = (float) target.eosin().colour()[channel];
      float light = (float) target.glass()[channel] / 255;
      for (int i = 0; i < pixels.length; i++) {
        float level = light * OpticalDensity.level(first[i] * ofFirst + second[i] * ofSecond);
        pixels[i] = pixels[i] << 8 | (int) (level + 0.5f);
      }
    }
    return new RgbImage(image.width(), image.height(), pixels);
  }

  private GreyImage amounts(RgbImage image, Dye dye, float factor) {
    float[] share = shares[dye.ordinal()];
    int[] pixels = image.pixels();
    float[] values = new float[pixels.length];
    for (int i = 0; i < pixels.length; i++) {
      int rgb = pixels[i];
      float density =
          share[rgb >> 16 & 0xff]
              + share[LEVELS + (rgb >> 8 & 0xff)]
              + share[2 * LEVELS + (rgb & 0xff)];
      values[i] = Math.max(0, density) * factor;
    }
    return new GreyImage(image.width(), image.height(), values);
  }
}
