package org.morphogene.slide;

/** The channels of a pixel packed as {@code 0xRRGGBB}. */
final class Rgb {
  private Rgb() {}

  static int red(int rgb) {
    return rgb >> 16;
  }

  static int green(int rgb) {
    return rgb >> 8 & 0xff;
  }

  static int blue(int rgb) {
    return rgb & 0xff;
  }

  static int brightest(int rgb) {
    return Math.max(green(rgb), Math.max(red(rgb), blue(rgb)));
  }

  static int dimmest(int rgb) {
    return Math.min(green(rgb), Math.min(red(rgb), blue(rgb)));
  }
}
