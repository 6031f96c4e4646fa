package org.morphogene.learn.embedding;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.morphogene.learn.Matrices;

/** Finds nearest points by brute force, which no tree beats in many dimensions. */
final class Neighbours {
  /** The inner products of two blocks of this many points stay in the processor's cache. */
  private static final int BLOCK = 512;

  private final float[][] points;
  private final int count;
  private final float[] squares;
  private final List<float[][]> blocks = new ArrayList<>();

  /** The nearest points found so far, nearest first. */
  private static final class Best {
    final int[] points;
    final float[] distances;

    Best(int count) {
      points = new int[count];
      distances = new float[count];
      Arrays.fill(distances, Float.POSITIVE_INFINITY);
    }

    /** Takes a point that is nearer than the last, and returns the new last distance. */
    float add(int point, float distance) {
      int place = points.length - 1;
      for (; place > 0 && distances[place - 1] > distance; place--) {
        distances[place] = distances[place - 1];
        points[place] = points[place - 1];
      }
      distances[place] = distance;
      points[place] = point;
      return distances[points.length - 1];
    }
  }

  Neighbours(float[][] points, int count) {
    this.points = points;
    this.count = count;
    squares = new float[points.length];
    for (int i = 0; i < points.length; i++) {
      squares[i] = (float) Matrices.dot(points[i], points[i]);
    }
    for (int from = 0; from < points.length; from += BLOCK) {
      blocks.add(Rows.transposed(block(from)));
    }
  }

  /** The nearest points to a new one. */
  int[] of(float[] query) {
    Best best = new Best(count);
    float[] distances = squaredDistances(query);
    float limit = Float.POSITIVE_INFINITY;
    for (int i = 0; i < distances.length; i++) {
      limit = distances[i] < limit ? best.add(i, distances[i]) : limit;
    }
    return best.points;
  }

  float[] squaredDistances(float[] query) {
    float own = (float) Matrices.dot(query, query);
    float[] distances = new float[points.length];
    int i = 0;
    for (float[][] block : blocks) {
      for (float product : Matrices.multiply(new float[][] {query}, block)[0]) {
        distances[i] = own + squares[i] - 2 * product;
        i++;
      }
    }
    return distances;
  }

  /** Each point's nearest other points. Every pair is measured once, for both its ends. */
  int[][] ofAll() {
    Best[] best = new Best[points.length];
    Arrays.setAll(best, i -> new Best(count));
    float[] limits = new float[points.length];
    Arrays.fill(limits, Float.POSITIVE_INFINITY);
    for (int from = 0; from < points.length; from += BLOCK) {
      for (int other = 0; other <= from; other += BLOCK) {
        float[][] products = Matrices.multiply(block(from), blocks.get(other / BLOCK));
        for (int row = 0; row < products.length; row++) {
          offer(from + row, other, products[row], best, limits);
        }
      }
    }
    return IntStream.range(0, best.length).mapToObj(i -> best[i].points).toArray(int[][]::new);
  }

  private void offer(int point, int first, float[] products, Best[] best, float[] limits) {
    float own = squares[point];
    float limit = limits[point];
    int end = Math.min(point, first + products.length);
    for (int other = first; other < end; other++) {
      float distance = own + squares[other] - 2 * products[other - first];
      if (distance < limit) {
        limit = best[point].add(other, distance);
      }
      if (distance < limits[other]) {
        limits[other] = best[other].add(point, distance);
      }
    }
    limits[point] = limit;
  }

  private float[][] block(int from) {
    return Arrays.copyOfRange(points, from, Math.min(points.length, from + BLOCK));
  }
}
