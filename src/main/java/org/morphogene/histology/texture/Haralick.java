package org.morphogene.histology.texture;

import java.util.List;
import org.morphogene.core.Feature;
import org.morphogene.histology.regions.GreyImage;

/**
 * Haralick's measures (1973) of one symmetric co-occurrence matrix, which pools the pairs that each
 * pixel of the window makes with its next neighbour in four directions.
 */
final class Haralick implements Family {
  private static final int LEVELS = 16;
  private static final int DIRECTIONS = 4;

  private static final List<Feature> FEATURES =
      List.of(
          new Feature(
              "contrast",
              "",
              "Mean of (i − j)². Haralick's measures use the shares p(i, j) of neighbouring pairs"
                  + " with levels i and j, from 0 to 15."),
          new Feature("dissimilarity", "", "Mean absolute difference of i and j."),
          new Feature("homogeneity", "", "Mean of 1 / (1 + (i − j)²)."),
          new Feature("asm", "", "Angular second moment: the sum of p(i, j)²."),
          new Feature("correlation", "", "Correlation of i and j; 1 in a flat window."),
          new Feature("variance", "", "Variance of i."),
          new Feature("entropy", "bits", "Entropy of p(i, j)."),
          new Feature("sum_average", "", "Mean of i + j."),
          new Feature("sum_variance", "", "Variance of i + j."),
          new Feature("sum_entropy", "bits", "Entropy of i + j."),
          new Feature("difference_variance", "", "Variance of the absolute difference."),
          new Feature("difference_entropy", "bits", "Entropy of the absolute difference."),
          new Feature(
              "imc1",
              "",
              "Minus the mutual information of i and j over the entropy of i; 0 in a flat window."),
          new Feature("imc2", "", "√(1 − exp(−2 m)), for the mutual information m in bits."));

  @Override
  public List<Feature> features() {
    return FEATURES;
  }

  @Override
  public int counters() {
    return LEVELS * LEVELS;
  }

  @Override
  public Marks mark(GreyImage image) {
    byte[] levels = Levels.of(image, LEVELS);
    int[] directions = Levels.directions(image.width());
    byte[][] pairs = new byte[DIRECTIONS][levels.length];
    for (int d = 0; d < DIRECTIONS; d++) {
      byte[] pair = pairs[d];
      System.arraycopy(levels, directions[d], pair, 0, levels.length - directions[d]);
      for (int i = 0; i < pair.length; i++) {
        pair[i] = (byte) (levels[i] * LEVELS + pair[i]);
      }
    }
    return new Marks.Codes(pairs);
  }

  @Override
  public void measure(int[] tally, int pixels, double[] values) {
    int pairs = DIRECTIONS * pixels;
    int[] ofLevel = new int[LEVELS];
    int[] ofSum = new int[2 * LEVELS - 1];
    int[] ofGap = new int[LEVELS];
    long squares = 0;
    double terms = 0;
    for (int i = 0; i < LEVELS; i++) {
      int same = tally[i * LEVELS + i];
      int inRow = 2 * same;
      ofSum[2 * i] += same;
      ofGap[0] += same;
      squares += 4L * same * same;
      terms += Entropy.term(2 * same);
      for (int j = 0; j < i; j++) {
        int count = tally[i * LEVELS + j] + tally[j * LEVELS + i];
        inRow += count;
        ofLevel[j] += count;
        ofSum[i + j] += count;
        ofGap[i - j] += count;
        squares += 2L * count * count;
        terms += 2 * Entropy.term(count);
      }
      ofLevel[i] = inRow;
    }
    double closeness = 0;
    for (int gap = 0; gap < LEVELS; gap++) {
      closeness += ofGap[gap] / (1.0 + gap * gap);
    }
    Spread gaps = Spread.of(ofGap, pairs);
    Spread sums = Spread.of(ofSum, pairs);
    double contrast = gaps.variance() + gaps.mean() * gaps.mean();
    double variance = (sums.variance() + contrast) / 4;
    double entropy = Entropy.of(terms, 2 * pairs);
    double levelEntropy = Entropy.of(ofLevel, 2 * pairs);
    double information = Math.max(0, 2 * levelEntropy - entropy);
    values[0] = contrast;
    values[1] = gaps.mean();
    values[2] = closeness / pairs;
    values[3] = (double) squares / (4.0 * pairs * pairs);
    values[4] = variance == 0 ? 1 : 1 - contrast / (2 * variance);
    values[5] = variance;
    values[6] = entropy;
    values[7] = sums.mean();
    values[8] = sums.variance();
    values[9] = Entropy.of(ofSum, pairs);
    values[10] = gaps.variance();
    values[11] = Entropy.of(ofGap, pairs);
    values[12] = levelEntropy == 0 ? 0 : -information / levelEntropy;
    values[13] = Math.sqrt(-StrictMath.expm1(-2 * information));
  }

  private record Spread(double mean, double variance) {
    /** In whole numbers, so that equal values have a variance of exactly 0. */
    static Spread of(int[] counts, long total) {
      long sum = 0;
      long squares = 0;
      for (int value = 0; value < counts.length; value++) {
        sum += (long) value * counts[value];
        squares += (long) value * value * counts[value];
      }
      return new Spread(
          (double) sum / (double) total,
          (double) (squares * total - sum * sum) / (double) (total * total));
    }
  }
}
