package org.morphogene.histology;

/** Absorbance from 8-bit colour, and its split into haematoxylin and eosin. */
public final class OpticalDensity {
  /** Absorbance by red, green and blue of each stain (Ruifrok and Johnston 2001), unit length. */
  private static final double[] HAEMATOXYLIN = {0.651, 0.701, 0.290};

  private static final double[] EOSIN = {0.216, 0.801, 0.558};
  private static final float[] TO_HAEMATOXYLIN = dual(HAEMATOXYLIN, EOSIN);
  private static final float[] TO_EOSIN = dual(EOSIN, HAEMATOXYLIN);
  private static final float[] OF_LEVEL = new float[256];
  private static final int STEPS_PER_DENSITY = 512;
  private static final float[] LEVEL_OF_DENSITY = new float[3 * STEPS_PER_DENSITY];

  static {
    for (int level = 0; level < OF_LEVEL.length; level++) {
      OF_LEVEL[level] = (float) -StrictMath.log10(Math.max(level, 1) / 255.0);
    }
    for (int i = 0; i < LEVEL_OF_DENSITY.length; i++) {
      LEVEL_OF_DENSITY[i] = (float) (255 * StrictMath.pow(10, -i / (double) STEPS_PER_DENSITY));
    }
  }

  private OpticalDensity() {}

  /** The usual absorbance of haematoxylin by red, green and blue. */
  public static double[] haematoxylinColour() {
    return HAEMATOXYLIN.clone();
  }

  public static double[] eosinColour() {
    return EOSIN.clone();
  }

  /** The weights that give one unit for {@code stain} and none for {@code other}. */
  public static float[] dual(double[] stain, double[] other) {
    double overlap = stain[0] * other[0] + stain[1] * other[1] + stain[2] * other[2];
    float[] weights = new float[3];
    for (int c = 0; c < 3; c++) {
      weights[c] = (float) ((stain[c] - overlap * other[c]) / (1 - overlap * overlap));
    }
    return weights;
  }

  /** The absorbance of a level from 0 to 255. */
  public static float of(int level) {
    return OF_LEVEL[level];
  }

  /** The level, from 0 to 255, of an absorbance. */
  public static float level(float density) {
    int step = (int) (density * STEPS_PER_DENSITY + 0.5f);
    return LEVEL_OF_DENSITY[Math.max(0, Math.min(LEVEL_OF_DENSITY.length - 1, step))];
  }

  public static float haematoxylin(int rgb) {
    return weigh(rgb, TO_HAEMATOXYLIN);
  }

  public static float eosin(int rgb) {
    return weigh(rgb, TO_EOSIN);
  }

  /** The brightness of a pixel, 0 to 255 (ITU-R BT.601). */
  public static float luminance(int rgb) {
    return 0.299f * (rgb >> 16 & 0xff) + 0.587f * (rgb >> 8 & 0xff) + 0.114f * (rgb & 0xff);
  }

  /** The matrix, row by row, that multiplies the amount of each stain in an absorbance. */
  public static double[][] restaining(double haematoxylinFactor, double eosinFactor) {
    double[][] matrix = new double[3][3];
    for (int to = 0; to < 3; to++) {
      for (int from = 0; from < 3; from++) {
        matrix[to][from] =
            (to == from ? 1 : 0)
                + (haematoxylinFactor - 1) * HAEMATOXYLIN[to] * TO_HAEMATOXYLIN[from]
                + (eosinFactor - 1) * EOSIN[to] * TO_EOSIN[from];
      }
    }
    return matrix;
  }

  private static float weigh(int rgb, float[] weights) {
    return weights[0] * OF_LEVEL[rgb >> 16 & 0xff]
        + weights[1] * OF_LEVEL[rgb >> 8 & 0xff]
        + weights[2] * OF_LEVEL[rgb & 0xff];
  }
}
