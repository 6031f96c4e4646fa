package org.morphogene.histology.synthetic;

import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;
import org.morphogene.histology.OpticalDensity;
import org.morphogene.histology.regions.GreyImage;
import org.morphogene.slide.RgbImage;

/** A square picture as absorbances, painted over in stains of a random hue. Lengths are pixels. */
final class Canvas {
  final int size;
  final RandomGenerator random;
  private final float[][] density;
  private final double[] haematoxylin;
  private final double[] eosin;

  /** The picture's own eosin gets the new hue too, roughly. */
  Canvas(RgbImage square, RandomGenerator random) {
    size = square.width();
    this.random = random;
    haematoxylin = new double[] {between(0.5, 0.8), between(0.75, 0.95), between(0.2, 0.42)};
    eosin = new double[] {between(0.08, 0.35), 0.9, between(0.12, 0.6)};
    double[] gain = {between(0.75, 1.2), between(0.9, 1.3), 0.45 + eosin[2]};
    density = new float[3][size * size];
    for (int c = 0; c < 3; c++) {
      for (int i = 0; i < size * size; i++) {
        density[c][i] =
            (float) gain[c] * OpticalDensity.of(square.pixels()[i] >> (16 - 8 * c) & 0xff);
      }
    }
  }

  double between(double low, double high) {
    return random.nextDouble(low, high);
  }

  /** Evenly on a log scale. */
  double ofOrder(double low, double high) {
    return low * Math.pow(high / low, random.nextDouble());
  }

  boolean chance(double share) {
    return random.nextDouble() < share;
  }

  Noise noise() {
    return new Noise(random.nextLong());
  }

  /** Amounts of haematoxylin and eosin. */
  record Stain(double blue, double pink) {}

  /** About that of the chosen pixels, or a pale pink if there are none. */
  Stain meanStain(IntPredicate chosen) {
    double red = 0;
    double green = 0;
    int count = 1;
    for (int i = 0; i < size * size; i += 7) {
      if (chosen.test(i)) {
        red += density[0][i] - 0.02;
        green += density[1][i] - 0.02;
        count++;
      }
    }
    double scale = count * (haematoxylin[0] * eosin[1] - haematoxylin[1] * eosin[0]);
    return new Stain(
        Math.max(0.01, (red * eosin[1] - green * eosin[0]) / scale),
        Math.max(0.08, (green * haematoxylin[0] - red * haematoxylin[1]) / scale));
  }

  /** Replaces a share of a pixel, at most all of it, by these amounts of stain. */
  void paint(int pixel, double cover, double blue, double pink) {
    float share = (float) Math.min(1, cover);
    for (int c = 0; share > 0 && c < 3; c++) {
      float paint = (float) (0.02 + blue * haematoxylin[c] + pink * eosin[c]);
      density[c][pixel] += share * (paint - density[c][pixel]);
    }
  }

  /** A soft oval somewhere within a pixel. */
  void oval(int pixel, double along, double across, double angle, double blue, double pink) {
    double centreX = pixel % size + between(-0.5, 0.5);
    double centreY = Math.floorDiv(pixel, size) + between(-0.5, 0.5);
    double cos = Math.cos(angle);
    double sin = Math.sin(angle);
    double reach = Math.max(along, across) + 1;
    for (int y = (int) Math.max(0, centreY - reach); y < Math.min(size, centreY + reach); y++) {
      for (int x = (int) Math.max(0, centreX - reach); x < Math.min(size, centreX + reach); x++) {
        double u = ((x - centreX) * cos + (y - centreY) * sin) / along;
        double v = ((y - centreY) * cos - (x - centreX) * sin) / across;
        double cover = (1 - Math.sqrt(u * u + v * v)) * across + 0.5;
        if (cover > 0) {
          paint(y * size + x, cover, blue * between(0.75, 1.25), pink);
        }
      }
    }
  }

  RgbImage image(double blurSigma) {
    int[] pixels = new int[size * size];
    for (float[] sharp : density) {
      float[] channel = new GreyImage(size, size, sharp).smoothed(blurSigma).values();
      for (int i = 0; i < pixels.length; i++) {
        pixels[i] = pixels[i] << 8 | (int) OpticalDensity.level(channel[i]);
      }
    }
    return new RgbImage(size, size, pixels);
  }
}
