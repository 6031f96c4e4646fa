package org.morphogene.slide;

/**
 * Finds green, blue and black marker in a piece of a slide: patches 40 µm wide in colours that
 * H&amp;E does not give. Red marker cannot be told from blood.
 */
final class PenMarks {
  /** Of the window, in cells. */
  static final int RADIUS = 2;

  private static final double LEAST_INKED_SHARE = 0.8;

  /** Anything darker is the padding of a scan, since some light passes through any ink. */
  private static final int PADDING = 8;

  private final CellSums inked;
  private final int samplesPerSide;

  /** The samples cover the cells exactly. */
  PenMarks(RgbImage samples, Tile cells) {
    samplesPerSide = samples.width() / cells.width();
    inked = new CellSums(cells);
    for (int i = 0; i < samples.pixels().length; i++) {
      if (isInk(samples.pixels()[i])) {
        inked.add(
            cells.x() + i % samples.width() / samplesPerSide,
            cells.y() + i / samples.width() / samplesPerSide,
            1);
      }
    }
    inked.finish();
  }

  boolean surround(int column, int row) {
    int side = (2 * RADIUS + 1) * samplesPerSide;
    return inked.around(column, row, RADIUS) >= LEAST_INKED_SHARE * side * side;
  }

  private static boolean isInk(int rgb) {
    int red = Rgb.red(rgb);
    int green = Rgb.green(rgb);
    int blue = Rgb.blue(rgb);
    int warm = Math.max(red, green);
    int brightest = Rgb.brightest(rgb);
    // Both stains absorb green at least as much as red.
    boolean greenOrCyan = green - red >= 12 && 4 * red <= 3 * green;
    // Dense lymphocytes are violet, not blue.
    boolean deepBlue = blue - warm >= 50 && 2 * blue >= 5 * warm && red <= green + 10;
    boolean black = brightest > PADDING && brightest <= 60 && brightest - Rgb.dimmest(rgb) <= 20;
    return greenOrCyan || deepBlue || black;
  }
}
