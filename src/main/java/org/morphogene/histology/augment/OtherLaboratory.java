package org.morphogene.histology.augment;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.random.RandomGenerator;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.morphogene.histology.OpticalDensity;
import org.morphogene.slide.RgbImage;

/** Shows tissue as another laboratory might have stained and scanned it. */
public final class OtherLaboratory {
  private static final double STAIN_SPREAD = 0.22;
  private static final double HUE_SPREAD = 0.04;
  private static final double PALEST = 0.65;
  private static final double DARKEST = 1.3;
  private static final double GAMMA_SPREAD = 0.2;
  private static final double TINT_SPREAD = 0.025;
  private static final double MOST_NOISE = 5;
  private static final double JPEG_SHARE = 0.25;
  private static final double MOST_SHARPENING = 2.5;

  private OtherLaboratory() {}

  /**
   * Changes a square image's stains, focus, noise and compression at random.
   *
   * @param strength from 0 for hardly any change to 1 for the full range
   */
  public static RgbImage show(RgbImage square, double strength, RandomGenerator random) {
    int size = square.width();
    float[][] colours = restain(square.pixels(), strength, random);
    double noise = strength * MOST_NOISE * random.nextDouble() * random.nextDouble();
    addNoise(colours, (float) noise, random);
    // Interpolation has already blurred the view, so no change means a little sharpening.
    double sharpening = 0.4 + strength * (random.nextDouble(-1, MOST_SHARPENING) - 0.4);
    boolean outOfFocus = random.nextDouble() < 0.1 * strength;
    int[] pixels = new int[size * size];
    for (float[] colour : colours) {
      float[] focused = outOfFocus ? blur(blur(colour, size), size) : colour;
      float[] soft = blur(focused, size);
      for (int i = 0; i < pixels.length; i++) {
        int level = (int) (focused[i] + (float) sharpening * (focused[i] - soft[i]) + 0.5f);
        pixels[i] = pixels[i] << 8 | Math.max(0, Math.min(255, level));
      }
    }
    RgbImage image = new RgbImage(size, size, pixels);
    return random.nextDouble() < JPEG_SHARE * strength ? throughJpeg(image) : image;
  }

  private static float[][] restain(int[] pixels, double strength, RandomGenerator random) {
    double[][] mix =
        OpticalDensity.restaining(
            Math.exp(strength * STAIN_SPREAD * random.nextGaussian()),
            Math.exp(strength * STAIN_SPREAD * random.nextGaussian()));
    double depth = Math.exp(strength * random.nextDouble(Math.log(PALEST), Math.log(DARKEST)));
    double gamma = Math.exp(strength * GAMMA_SPREAD * random.nextGaussian());
    float[] density = new float[256];
    for (int level = 0; level < density.length; level++) {
      // The gamma pivots on a middling density, so that it changes contrast and not depth.
      double plain = OpticalDensity.of(Math.max(level, 4));
      density[level] = (float) (depth * 0.4 * Math.pow(plain / 0.4, gamma));
    }
    float[][] weights = new float[3][4];
    for (int to = 0; to < 3; to++) {
      for (int from = 0; from < 3; from++) {
        weights[to][from] = (float) (mix[to][from] + strength * HUE_SPREAD * random.nextGaussian());
      }
      weights[to][3] = (float) (strength * TINT_SPREAD * random.nextGaussian());
    }
    float[][] colours = new float[3][pixels.length];
    for (int i = 0; i < pixels.length; i++) {
      float red = density[pixels[i] >> 16 & 0xff];
      float green = density[pixels[i] >> 8 & 0xff];
      float blue = density[pixels[i] & 0xff];
      for (int to = 0; to < 3; to++) {
        float[] w = weights[to];
        colours[to][i] = OpticalDensity.level(w[0] * red + w[1] * green + w[2] * blue + w[3]);
      }
    }
    return colours;
  }

  private static void addNoise(float[][] colours, float amplitude, RandomGenerator random) {
    for (int i = 0; i < colours[0].length; i++) {
      int bits = random.nextInt();
      for (int c = 0; c < 3; c++) {
        colours[c][i] += amplitude / 128 * ((byte) (bits >> 24) + (byte) (bits >> (8 * c)) / 2f);
      }
    }
  }

  private static float[] blur(float[] plane, int size) {
    return blurAlong(blurAlong(plane, 1), size);
  }

  private static float[] blurAlong(float[] plane, int step) {
    float[] blurred = plane.clone();
    for (int i = step; i < plane.length - step; i++) {
      blurred[i] = 0.5f * plane[i] + 0.25f * (plane[i - step] + plane[i + step]);
    }
    return blurred;
  }

  private static RgbImage throughJpeg(RgbImage image) {
    int size = image.width();
    BufferedImage picture = new BufferedImage(size, size, BufferedImage.TYPE_INT_RGB);
    picture.getRaster().setDataElements(0, 0, size, size, image.pixels());
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      try (var out = new MemoryCacheImageOutputStream(bytes)) {
        ImageIO.write(picture, "jpeg", out);
      }
      var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes.toByteArray()));
      picture.getGraphics().drawImage(ImageIO.read(in), 0, 0, null);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    picture.getRaster().getDataElements(0, 0, size, size, image.pixels());
    return image;
  }
}
