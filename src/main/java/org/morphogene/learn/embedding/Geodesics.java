package org.morphogene.learn.embedding;

import java.util.Arrays;

/** Shortest ways through a graph by Dijkstra's method, on plain arrays for Isomap's n² of them. */
final class Geodesics {
  private final float[][] points;
  private final int[][] ends;
  private final float[][] lengths;

  Geodesics(float[][] points, Graph graph) {
    this.points = points;
    ends = graph.ends();
    lengths = new float[ends.length][];
    for (int i = 0; i < ends.length; i++) {
      lengths[i] = new float[ends[i].length];
      for (int e = 0; e < ends[i].length; e++) {
        lengths[i][e] = (float) Rows.distance(points[i], points[ends[i][e]]);
      }
    }
  }

  /** The squared length of the way to each point, from a place that enters the graph at these. */
  float[] squaresFrom(float[] place, int... entries) {
    float[] ways = new float[ends.length];
    Arrays.fill(ways, Float.POSITIVE_INFINITY);
    Heap open = new Heap(ends.length);
    for (int entry : entries) {
      ways[entry] = (float) Rows.distance(place, points[entry]);
      open.put(entry, ways[entry]);
    }
    while (open.size > 0) {
      int point = open.take();
      int[] others = ends[point];
      float[] steps = lengths[point];
      float here = ways[point];
      for (int e = 0; e < others.length; e++) {
        float way = here + steps[e];
        if (way < ways[others[e]]) {
          ways[others[e]] = way;
          open.put(others[e], way);
        }
      }
    }
    for (int i = 0; i < ways.length; i++) {
      ways[i] *= ways[i];
    }
    return ways;
  }

  /** An entry is a length's bits above a point's number, so one comparison orders both. */
  private static final class Heap {
    private final long[] entries;
    private final int[] places;
    private int size;

    Heap(int points) {
      entries = new long[points + 2];
      places = new int[points];
    }

    /** Adds a point, or moves it up to a shorter length. */
    void put(int point, float length) {
      long entry = (long) Float.floatToRawIntBits(length) << Integer.SIZE | point;
      rise(entry, places[point] == 0 ? ++size : places[point]);
    }

    /** Sinks the gap to the bottom first, which needs no unpredictable branch. */
    int take() {
      int first = (int) entries[1];
      int place = 1;
      for (int child = 2; child < size; child = 2 * place) {
        child += (int) ((entries[child + 1] - entries[child]) >>> (Long.SIZE - 1));
        set(place, entries[child]);
        place = child;
      }
      if (place < size) {
        rise(entries[size], place);
      }
      size--;
      return first;
    }

    private void rise(long entry, int start) {
      int place = start;
      for (; entries[place / 2] > entry; place /= 2) {
        set(place, entries[place / 2]);
      }
      set(place, entry);
    }

    private void set(int place, long entry) {
      entries[place] = entry;
      places[(int) entry] = place;
    }
  }
}
