package org.morphogene.cluster;

import java.util.Arrays;

/**
 * Partitioning around medoids: a greedy start, then the best exchange of one medoid until none
 * helps. One scan of the distances prices every exchange, so a step costs n² and not k n².
 */
public final class Pam {
  private Pam() {}

  /** The cluster of each sample, from 0 to {@code k - 1}. */
  public static int[] cluster(Distances distances, int k) {
    return nearest(distances, improve(distances, greedyStart(distances, k)));
  }

  /** The first j of these medoids are also the start for j clusters. */
  static int[] greedyStart(Distances distances, int k) {
    float[][] rows = distances.rows();
    int n = rows.length;
    int[] medoids = new int[k];
    float[] nearest = new float[n];
    Arrays.fill(nearest, Float.MAX_VALUE);
    for (int m = 0; m < k; m++) {
      float[] cost = new float[n];
      for (int i = 0; i < n; i++) {
        addCapped(cost, rows[i], nearest[i]);
      }
      for (int taken = 0; taken < m; taken++) {
        cost[medoids[taken]] = Float.POSITIVE_INFINITY;
      }
      // Of equals the last wins, as in R's cluster::pam.
      for (int candidate = 0; candidate < n; candidate++) {
        if (cost[candidate] <= cost[medoids[m]]) {
          medoids[m] = candidate;
        }
      }
      for (int i = 0; i < n; i++) {
        nearest[i] = Math.min(nearest[i], rows[medoids[m]][i]);
      }
    }
    return medoids;
  }

  static int[] improve(Distances distances, int[] start) {
    int[] medoids = start;
    double cost = cost(distances, medoids);
    while (true) {
      int[] next = bestExchange(distances, medoids);
      double nextCost = cost(distances, next);
      if (nextCost >= cost) {
        return medoids;
      }
      medoids = next;
      cost = nextCost;
    }
  }

  /** The index of each sample's medoid. A medoid keeps itself even where samples coincide. */
  static int[] nearest(Distances distances, int[] medoids) {
    float[][] rows = distances.rows();
    int[] labels = new int[rows.length];
    for (int m = 1; m < medoids.length; m++) {
      for (int i = 0; i < labels.length; i++) {
        if (rows[medoids[m]][i] < rows[medoids[labels[i]]][i]) {
          labels[i] = m;
        }
      }
    }
    for (int m = 0; m < medoids.length; m++) {
      labels[medoids[m]] = m;
    }
    return labels;
  }

  /** The sum of the distances to the nearest medoid. */
  static double cost(Distances distances, int[] medoids) {
    int[] labels = nearest(distances, medoids);
    double sum = 0;
    for (int i = 0; i < labels.length; i++) {
      sum += distances.rows()[medoids[labels[i]]][i];
    }
    return sum;
  }

  private static int[] bestExchange(Distances distances, int[] medoids) {
    float[][] rows = distances.rows();
    int n = rows.length;
    int[] labels = nearest(distances, medoids);
    // With a candidate added, what each cluster's members cost if their medoid stays or goes.
    float[][] ifKept = new float[medoids.length][n];
    float[][] ifDropped = new float[medoids.length][n];
    for (int i = 0; i < n; i++) {
      float second = Float.MAX_VALUE;
      for (int m = 0; m < medoids.length; m++) {
        if (m != labels[i]) {
          second = Math.min(second, rows[medoids[m]][i]);
        }
      }
      addCapped(ifKept[labels[i]], rows[i], rows[medoids[labels[i]]][i]);
      addCapped(ifDropped[labels[i]], rows[i], second);
    }
    int[] best = medoids;
    double bestCost = Double.POSITIVE_INFINITY;
    for (int candidate = 0; candidate < n; candidate++) {
      if (medoids[labels[candidate]] == candidate) {
        continue;
      }
      double allKept = 0;
      for (float[] cluster : ifKept) {
        allKept += cluster[candidate];
      }
      for (int m = 0; m < medoids.length; m++) {
        double cost = allKept - ifKept[m][candidate] + ifDropped[m][candidate];
        if (cost < bestCost) {
          bestCost = cost;
          best = medoids.clone();
          best[m] = candidate;
        }
      }
    }
    return best;
  }

  private static void addCapped(float[] sums, float[] values, float cap) {
    for (int j = 0; j < sums.length; j++) {
      sums[j] += Math.min(values[j], cap);
    }
  }
}
