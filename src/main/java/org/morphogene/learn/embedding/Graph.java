package org.morphogene.learn.embedding;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;

/**
 * Each point joined to its nearest neighbours. If that leaves separate pieces, the shortest links
 * that make them one are added.
 *
 * @param nearest the points that each point chose, links between pieces included
 * @param ends the points that it chose or was chosen by
 * @param pieces how many there were before they were linked
 */
record Graph(int[][] nearest, int[][] ends, int pieces) {
  static Graph of(float[][] points, Neighbours neighbours) {
    int[][] nearest = neighbours.ofAll();
    int[][] ends = undirected(nearest);
    boolean[] joined = new boolean[points.length];
    int[] piece = breadthFirst(ends, 0, joined);
    float[] gaps = new float[points.length];
    Arrays.fill(gaps, Float.POSITIVE_INFINITY);
    int[] across = new int[points.length];
    int pieces = 1;
    // Prim's algorithm, a piece at a time.
    for (int left = points.length - piece.length; left > 0; left -= piece.length, pieces++) {
      for (int point : piece) {
        float[] distances = neighbours.squaredDistances(points[point]);
        for (int i = 0; i < gaps.length; i++) {
          if (distances[i] < gaps[i]) {
            gaps[i] = distances[i];
            across[i] = point;
          }
        }
      }
      int closest =
          IntStream.range(0, gaps.length)
              .filter(i -> !joined[i])
              .reduce((a, b) -> gaps[b] < gaps[a] ? b : a)
              .orElseThrow();
      nearest[closest] = ArrayUtils.add(nearest[closest], across[closest]);
      nearest[across[closest]] = ArrayUtils.add(nearest[across[closest]], closest);
      piece = breadthFirst(ends, closest, joined);
    }
    return new Graph(nearest, pieces == 1 ? ends : undirected(nearest), pieces);
  }

  int size() {
    return ends.length;
  }

  /** The points not yet seen that can be reached from a start, nearest first. Marks them seen. */
  static int[] breadthFirst(int[][] ends, int start, boolean[] seen) {
    int[] order = new int[ends.length];
    order[0] = start;
    seen[start] = true;
    int count = 1;
    for (int next = 0; next < count; next++) {
      for (int end : ends[order[next]]) {
        if (!seen[end]) {
          seen[end] = true;
          order[count++] = end;
        }
      }
    }
    return Arrays.copyOf(order, count);
  }

  private static int[][] undirected(int[][] nearest) {
    IntStream.Builder[] ends = new IntStream.Builder[nearest.length];
    Arrays.setAll(ends, i -> IntStream.builder());
    for (int point = 0; point < nearest.length; point++) {
      for (int other : nearest[point]) {
        ends[point].add(other);
        if (!ArrayUtils.contains(nearest[other], point)) {
          ends[other].add(point);
        }
      }
    }
    return Arrays.stream(ends).map(each -> each.build().toArray()).toArray(int[][]::new);
  }
}
