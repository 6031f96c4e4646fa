package org.morphogene.histology.texture;

import java.util.List;
import org.morphogene.core.Feature;
import org.morphogene.histology.regions.GreyImage;

/**
 * Galloway's measures (1975) of runs of one grey level, pooled over four directions. A pixel stands
 * for its share of its run, so a run that leaves the window counts in part but keeps its length.
 */
final class RunLengths implements Family {
  private static final int LEVELS = 8;

  /** Longer runs count as several of this length. */
  private static final int LONGEST = 8;

  private static final List<Feature> FEATURES =
      List.of(
          new Feature(
              "short_runs",
              "",
              "Mean of 1 / length² over runs of one level, from 1 to 8; lengths are capped at 8 px."),
          new Feature("long_runs", "", "Mean of length² over runs."),
          new Feature("low_runs", "", "Mean of 1 / level² over runs."),
          new Feature("high_runs", "", "Mean of level² over runs."),
          new Feature("run_level_nonuniformity", "", "Sum of each level's squared share of runs."),
          new Feature(
              "run_length_nonuniformity", "", "Sum of each length's squared share of runs."),
          new Feature("run_percentage", "", "Runs per pixel, from 1/8 to 1."));

  @Override
  public List<Feature> features() {
    return FEATURES;
  }

  @Override
  public int counters() {
    return LEVELS * LONGEST;
  }

  @Override
  public Marks mark(GreyImage image) {
    byte[] levels = Levels.of(image, LEVELS);
    int[] directions = Levels.directions(image.width());
    byte[][] runs = new byte[directions.length][];
    for (int d = 0; d < runs.length; d++) {
      runs[d] = runs(levels, directions[d]);
    }
    return new Marks.Codes(runs);
  }

  /**
   * Each pixel's level, and the other pixels in its run. No branches: they would be guessed ill.
   */
  private static byte[] runs(byte[] levels, int direction) {
    byte[] others = new byte[levels.length];
    for (int i = direction; i < levels.length; i++) {
      int same = ((levels[i] ^ levels[i - direction]) - 1) >> 31;
      others[i] = (byte) (same & Math.min(LONGEST - 1, others[i - direction] + 1));
    }
    // The last pixel of a run now knows the length, and hands it back to the others.
    for (int i = levels.length - 1 - direction; i >= 0; i--) {
      int same = ((levels[i] ^ levels[i + direction]) - 1) >> 31;
      others[i] = (byte) Math.max(others[i], same & others[i + direction]);
    }
    for (int i = 0; i < levels.length; i++) {
      others[i] = (byte) (levels[i] * LONGEST + others[i]);
    }
    return others;
  }

  @Override
  public void measure(int[] tally, int pixels, double[] values) {
    double[] ofLevel = new double[LEVELS];
    double[] ofLength = new double[LONGEST];
    double total = 0;
    for (int others = 0; others < LONGEST; others++) {
      double share = 1.0 / (others + 1);
      for (int level = 0; level < LEVELS; level++) {
        double runs = tally[level * LONGEST + others] * share;
        ofLevel[level] += runs;
        ofLength[others] += runs;
      }
      total += ofLength[others];
    }
    emphasise(ofLength, total, values, 0);
    emphasise(ofLevel, total, values, 2);
    values[4] = squares(ofLevel) / (total * total);
    values[5] = squares(ofLength) / (total * total);
    values[6] = total / (4.0 * pixels);
  }

  private static void emphasise(double[] runs, double total, double[] values, int first) {
    double small = 0;
    double large = 0;
    for (int size = 1; size <= runs.length; size++) {
      small += runs[size - 1] / (size * size);
      large += runs[size - 1] * (size * size);
    }
    values[first] = small / total;
    values[first + 1] = large / total;
  }

  private static double squares(double[] runs) {
    double sum = 0;
    for (double each : runs) {
      sum += each * each;
    }
    return sum;
  }
}
