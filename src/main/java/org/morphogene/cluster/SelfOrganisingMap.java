package org.morphogene.cluster;

import java.util.SplittableRandom;
import org.morphogene.learn.Matrices;

/** Kohonen's batch map with one node per cluster, on a grid about as wide as it is high. */
final class SelfOrganisingMap {
  private static final int EPOCHS = 12;
  private static final double LAST_RADIUS = 0.2;

  private SelfOrganisingMap() {}

  static int[] cluster(Points points, int k, SplittableRandom random) {
    int width = (int) Math.ceil(Math.sqrt(k));
    double firstRadius = width / 3.0;
    float[][] nodes = KMeans.spreadCentres(points, k, random);
    int[] winners = points.nearest(nodes);
    float[][] sums = points.sums(winners, k);
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
      double radius = firstRadius * Math.pow(LAST_RADIUS / firstRadius, epoch / (EPOCHS - 1.0));
      int[] sizes = Labels.sizes(winners, k);
      for (int node = 0; node < k; node++) {
        float[] sum = new float[points.dimensions()];
        double weight = 0;
        for (int other = 0; other < k; other++) {
          int across = node % width - other % width;
          int down = node / width - other / width;
          float pull = (float) Math.exp(-(across * across + down * down) / (2 * radius * radius));
          Matrices.addScaled(sum, sizes[other] > 0 ? pull : 0, sums[other]);
          weight += pull * sizes[other];
        }
        if (weight > 1e-20) {
          Matrices.scale(sum, 1 / weight);
          nodes[node] = sum;
        }
      }
      int[] before = winners;
      winners = points.nearest(nodes);
      points.move(sums, before, winners);
    }
    return winners;
  }
}
