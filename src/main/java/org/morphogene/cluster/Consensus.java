package org.morphogene.cluster;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The ensemble's answer for one k. Every sample has a label, and the largest cluster is 0.
 *
 * @param core whether a sample belongs to its cluster's core; the others were assigned from those
 * @param agreement each sample's mean agreement with its cluster's core
 * @param separation the mean agreement within clusters less that between them, at most 1
 * @param weights each method's share of the vote
 */
public record Consensus(
    int k,
    int[] labels,
    boolean[] core,
    double[] agreement,
    double separation,
    Map<Method, Double> weights) {

  /** Everyone in one cluster. */
  public static Consensus undivided(int samples) {
    boolean[] core = new boolean[samples];
    double[] agreement = new double[samples];
    Arrays.fill(core, true);
    Arrays.fill(agreement, 1);
    return new Consensus(1, new int[samples], core, agreement, Double.NaN, Map.of());
  }

  public int[] sizes() {
    return Labels.sizes(labels, k);
  }

  public double coreShare() {
    return IntStream.range(0, core.length).filter(i -> core[i]).count() / (double) core.length;
  }
}
