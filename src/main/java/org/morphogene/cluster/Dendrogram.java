package org.morphogene.cluster;

import java.util.Arrays;

/**
 * Agglomerative clustering. Step s joins the cluster named {@code absorbed[s]} to the one named
 * {@code kept[s]}; a cluster is named after its first sample.
 */
public record Dendrogram(int[] kept, int[] absorbed, float[] heights) {

  public static Dendrogram of(Distances distances, Linkage linkage) {
    return new Builder(distances, linkage).build();
  }

  /** The k clusters that stand before the last k - 1 joins, numbered by their first samples. */
  public int[] cut(int k) {
    int n = kept.length + 1;
    int[] parent = new int[n];
    Arrays.fill(parent, -1);
    for (int step = 0; step < n - k; step++) {
      parent[absorbed[step]] = kept[step];
    }
    int[] labels = new int[n];
    int next = 0;
    for (int i = 0; i < n; i++) {
      labels[i] = parent[i] < 0 ? next++ : labels[parent[i]];
    }
    return labels;
  }

  /** Remembers each cluster's nearest later one, and looks again only when that entry is due. */
  private static final class Builder {
    private final Linkage linkage;
    private final float[][] rows;
    private final float[] sizes;
    private final int[] alive;
    private final int[] neighbour;
    private final float[] lowerBound;
    private int count;

    Builder(Distances distances, Linkage linkage) {
      this.linkage = linkage;
      count = distances.size();
      rows = new float[count][];
      sizes = new float[count];
      alive = new int[count];
      neighbour = new int[count];
      lowerBound = new float[count];
      Arrays.fill(sizes, 1);
      Arrays.setAll(alive, i -> i);
      for (int i = 0; i < count; i++) {
        rows[i] = distances.rows()[i].clone();
        if (linkage.worksOnSquares()) {
          square(rows[i]);
        }
        findNeighbour(i);
      }
    }

    Dendrogram build() {
      var tree = new Dendrogram(new int[count - 1], new int[count - 1], new float[count - 1]);
      for (int step = 0; count > 1; step++) {
        int place = closestPair();
        int a = alive[place];
        tree.kept[step] = a;
        tree.absorbed[step] = neighbour[a];
        tree.heights[step] =
            linkage.worksOnSquares() ? (float) Math.sqrt(lowerBound[a]) : lowerBound[a];
        join(place, neighbour[a]);
      }
      return tree;
    }

    private int closestPair() {
      while (true) {
        int place = 0;
        float least = Float.POSITIVE_INFINITY;
        for (int p = 0; p < count - 1; p++) {
          if (lowerBound[alive[p]] < least) {
            least = lowerBound[alive[p]];
            place = p;
          }
        }
        int a = alive[place];
        if (sizes[neighbour[a]] > 0 && rows[a][neighbour[a]] <= least) {
          return place;
        }
        findNeighbour(place);
      }
    }

    private void join(int place, int b) {
      int a = alive[place];
      float[] merged = rows[a];
      linkage.merge(merged, rows[b], a, b, sizes);
      sizes[a] += sizes[b];
      sizes[b] = 0;
      int gone = Arrays.binarySearch(alive, 0, count, b);
      count--;
      System.arraycopy(alive, gone + 1, alive, gone, count - gone);
      for (int p = 0; p < count; p++) {
        int other = alive[p];
        rows[other][a] = merged[other];
        if (p < place && merged[other] < lowerBound[other]) {
          lowerBound[other] = merged[other];
          neighbour[other] = a;
        }
      }
      findNeighbour(place);
    }

    private void findNeighbour(int place) {
      int a = alive[place];
      float[] row = rows[a];
      float least = Float.POSITIVE_INFINITY;
      for (int p = place + 1; p < count; p++) {
        if (row[alive[p]] < least) {
          least = row[alive[p]];
          neighbour[a] = alive[p];
        }
      }
      lowerBound[a] = least;
    }

    private static void square(float[] row) {
      for (int j = 0; j < row.length; j++) {
        row[j] *= row[j];
      }
    }
  }
}
