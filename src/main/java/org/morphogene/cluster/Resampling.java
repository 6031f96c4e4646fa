package org.morphogene.cluster;

import java.util.List;

/**
 * How many data sets of each kind every method clusters.
 *
 * @param samples bootstraps of the samples
 * @param variables random halves of the variables
 * @param both bootstraps of the samples on half of the variables
 * @param restarts the whole data, from different starts
 */
public record Resampling(int samples, int variables, int both, int restarts) {
  /** The counts of Alexe et al. 2009. */
  public static final Resampling PUBLISHED = new Resampling(50, 50, 50, 50);

  public List<Integer> counts() {
    return List.of(samples, variables, both, restarts);
  }

  public int total() {
    return samples + variables + both + restarts;
  }
}
