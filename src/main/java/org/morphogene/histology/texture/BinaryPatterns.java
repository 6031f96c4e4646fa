package org.morphogene.histology.texture;

import java.util.List;
import java.util.stream.IntStream;
import org.morphogene.core.Feature;
import org.morphogene.histology.regions.GreyImage;

/** Rotation-invariant uniform local binary patterns (Ojala et al. 2002): 8 points at 1 pixel. */
final class BinaryPatterns implements Shares {
  private static final int POINTS = 8;
  private static final byte[] CLASS_OF_PATTERN = new byte[1 << POINTS];

  /**
   * A diagonal point is interpolated from the corner pixel and the two beside it. Their weights are
   * as 0.70711 to 0.29289, as in scikit-image; whole numbers decide ties exactly.
   */
  private static final int CORNER_WEIGHT = 70_711;

  private static final int SIDE_WEIGHT = 29_289;

  private static final List<Feature> FEATURES =
      IntStream.rangeClosed(0, POINTS + 1)
          .mapToObj(
              n ->
                  new Feature(
                      "lbp_" + n,
                      "",
                      n > POINTS
                          ? "Share of pixels whose local binary pattern has more than one arc."
                          : "Share of pixels where one arc of %s of the 8 points around is not lower."
                              .formatted(n)))
          .toList();

  static {
    for (int pattern = 0; pattern < CLASS_OF_PATTERN.length; pattern++) {
      int changes = Integer.bitCount(pattern ^ (pattern >> 1 | (pattern & 1) << (POINTS - 1)));
      CLASS_OF_PATTERN[pattern] = (byte) (changes <= 2 ? Integer.bitCount(pattern) : POINTS + 1);
    }
  }

  @Override
  public List<Feature> features() {
    return FEATURES;
  }

  @Override
  public Marks.Codes mark(GreyImage image) {
    int width = image.width();
    byte[] levels = Levels.of(image, 256);
    byte[] classes = new byte[levels.length];
    for (int i = width + 1; i < levels.length - width - 1; i++) {
      int centre = levels[i] & 0xff;
      int east = (levels[i + 1] & 0xff) - centre;
      int north = (levels[i - width] & 0xff) - centre;
      int west = (levels[i - 1] & 0xff) - centre;
      int south = (levels[i + width] & 0xff) - centre;
      int lower =
          east >>> 31
              | isLower(east + north, (levels[i - width + 1] & 0xff) - centre) << 1
              | north >>> 31 << 2
              | isLower(north + west, (levels[i - width - 1] & 0xff) - centre) << 3
              | west >>> 31 << 4
              | isLower(west + south, (levels[i + width - 1] & 0xff) - centre) << 5
              | south >>> 31 << 6
              | isLower(south + east, (levels[i + width + 1] & 0xff) - centre) << 7;
      classes[i] = CLASS_OF_PATTERN[~lower & 0xff];
    }
    return new Marks.Codes(classes);
  }

  private static int isLower(int sides, int corner) {
    return (SIDE_WEIGHT * sides + CORNER_WEIGHT * corner) >>> 31;
  }
}
