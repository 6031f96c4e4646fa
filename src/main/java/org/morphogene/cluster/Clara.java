package org.morphogene.cluster;

import java.util.Arrays;
import java.util.SplittableRandom;

/** PAM on a few small random samples; the medoids that suit all the data best are kept. */
final class Clara {
  private static final int TRIES = 5;

  private Clara() {}

  static int[] cluster(Distances distances, int k, SplittableRandom random) {
    int n = distances.size();
    int size = 40 + 2 * k;
    if (size >= n) {
      return Pam.cluster(distances, k);
    }
    int[] best = {};
    double bestCost = Double.POSITIVE_INFINITY;
    for (int attempt = 0; attempt < TRIES; attempt++) {
      int[] drawn = Draws.distinct(size, n, random);
      Distances few = distances.among(drawn);
      int[] medoids =
          Arrays.stream(Pam.improve(few, Pam.greedyStart(few, k))).map(m -> drawn[m]).toArray();
      double cost = Pam.cost(distances, medoids);
      if (cost < bestCost) {
        bestCost = cost;
        best = medoids;
      }
    }
    return Pam.nearest(distances, best);
  }
}
