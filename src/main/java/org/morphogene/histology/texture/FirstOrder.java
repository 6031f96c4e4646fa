package org.morphogene.histology.texture;

import java.util.List;
import org.morphogene.core.Feature;
import org.morphogene.histology.regions.GreyImage;

/** Statistics of a window's histogram. */
final class FirstOrder implements Family {
  private static final int LEVELS = 64;
  private static final int LEVEL_WIDTH = 256 / LEVELS;

  private static final List<Feature> FEATURES =
      List.of(
          new Feature(
              "level", "", "Mean value. First-order statistics round down to a multiple of 4."),
          new Feature("deviation", "", "Standard deviation of the values, dividing by n."),
          new Feature("skewness", "", "Third moment over the cubed deviation; 0 in a flat window."),
          new Feature(
              "kurtosis",
              "",
              "Fourth moment over the squared variance, less 3; 0 in a flat window."),
          new Feature("median", "", "The lowest value that half of the pixels do not exceed."),
          new Feature("range", "", "The 90th less the 10th percentile."),
          new Feature("level_entropy", "bits", "Entropy of the histogram."));

  @Override
  public List<Feature> features() {
    return FEATURES;
  }

  @Override
  public int counters() {
    return LEVELS;
  }

  @Override
  public Marks mark(GreyImage image) {
    return new Marks.Codes(Levels.of(image, LEVELS));
  }

  @Override
  public void measure(int[] tally, int pixels, double[] values) {
    int sum = 0;
    for (int level = 0; level < LEVELS; level++) {
      sum += level * tally[level];
    }
    double mean = sum / (double) pixels;
    double second = 0;
    double third = 0;
    double fourth = 0;
    for (int level = 0; level < LEVELS; level++) {
      double gap = level - mean;
      double squares = tally[level] * gap * gap;
      second += squares;
      third += squares * gap;
      fourth += squares * gap * gap;
    }
    double variance = second / pixels;
    values[0] = LEVEL_WIDTH * mean;
    values[1] = LEVEL_WIDTH * Math.sqrt(variance);
    values[2] = second == 0 ? 0 : third / (second * Math.sqrt(variance));
    values[3] = second == 0 ? 0 : fourth / (second * variance) - 3;
    values[4] = percentile(tally, pixels, 50);
    values[5] = percentile(tally, pixels, 90) - percentile(tally, pixels, 10);
    values[6] = Entropy.of(tally, pixels);
  }

  private static int percentile(int[] tally, int pixels, int percent) {
    int level = 0;
    for (int seen = tally[0]; 100 * seen < percent * pixels; seen += tally[level]) {
      level++;
    }
    return LEVEL_WIDTH * level;
  }
}
