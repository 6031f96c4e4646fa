package org.morphogene.cluster;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.morphogene.core.Seeds;
import org.morphogene.learn.Matrices;

/** Gaussian data with planted groups, one centred row per variable. */
public record SyntheticGroups(float[][] variables, int[] labels) {
  private static final int MARKERS = 30;

  /**
   * Unit noise, plus hidden factors that correlate the variables, plus 30 markers for each group.
   *
   * @param loading the standard deviation of the factors' loadings
   * @param shift how much higher a marker is in its group
   */
  public static SyntheticGroups of(
      int samples,
      int variables,
      int groups,
      int factors,
      double loading,
      double shift,
      long seed) {
    SplittableRandom random = Seeds.stream(seed);
    float[][] values =
        Matrices.multiply(
            Matrices.gaussian(variables, factors, random),
            Matrices.gaussian(factors, samples, random));
    int[] labels = IntStream.range(0, samples).map(i -> i % groups).toArray();
    for (int v = 0; v < variables; v++) {
      for (int i = 0; i < samples; i++) {
        double planted = v / MARKERS == labels[i] ? shift : 0;
        values[v][i] = (float) (loading * values[v][i] + random.nextGaussian() + planted);
      }
    }
    Arrays.stream(values).forEach(Matrices::centre);
    return new SyntheticGroups(values, labels);
  }

  /** Clear groups on weakly correlated noise. */
  public static SyntheticGroups planted(int samples, int groups, long seed) {
    return of(samples, 300, groups, 3, 0.15, 2.5, seed);
  }
}
