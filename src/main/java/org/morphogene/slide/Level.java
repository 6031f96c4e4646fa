package org.morphogene.slide;

/**
 * One resolution of a slide.
 *
 * @param blockWidth with {@code blockHeight}, the piece that is decoded and cached at a time
 */
public record Level(int width, int height, int blockWidth, int blockHeight) {

  /** How many of {@code full}'s pixels one of this level's spans. */
  double downsample(Level full) {
    double ratio = (full.width + (double) full.height) / (width + (double) height);
    // Writers round a level's size, so the ratio of sizes is slightly off the factor they used.
    double powerOfTwo = Math.pow(2, Math.rint(Math.log(ratio) / Math.log(2)));
    for (double factor : new double[] {powerOfTwo, Math.rint(ratio)}) {
      if (Math.abs(full.width / factor - width) <= 1
          && Math.abs(full.height / factor - height) <= 1) {
        return factor;
      }
    }
    return ratio;
  }
}
