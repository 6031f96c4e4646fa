package org.morphogene.learn.embedding;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.math3.util.FastMath;
import org.morphogene.stats.Vectors;

/** Laplacian eigenmaps. An edge weighs 1 if both ends chose it, and otherwise a half. */
final class Laplacian {
  private static final int HIGHEST_DEGREE = 30;

  /** The log of how far the polynomial may rise; more would drown the later eigenvalues. */
  private static final double STEEPEST = 8;

  private final int[][] ends;
  private final double[][] weights;
  private final double[] roots;

  private Laplacian(Graph graph) {
    ends = graph.ends();
    weights = new double[ends.length][];
    for (int point = 0; point < ends.length; point++) {
      int i = point;
      weights[i] =
          Arrays.stream(ends[i]).mapToDouble(j -> half(graph, i, j) + half(graph, j, i)).toArray();
    }
    roots =
        Arrays.stream(weights).mapToDouble(row -> Math.sqrt(Arrays.stream(row).sum())).toArray();
    for (int i = 0; i < ends.length; i++) {
      for (int e = 0; e < ends[i].length; e++) {
        weights[i][e] /= roots[i] * roots[ends[i][e]];
      }
    }
  }

  /** The eigenvectors of the random walk on the graph, after the constant one. */
  static Lanczos axes(Graph graph, int count) {
    Laplacian walk = new Laplacian(graph);
    double volume = Math.sqrt(Vectors.dot(walk.roots, walk.roots));
    List<double[]> constant = List.of(Rows.scaled(walk.roots, 1 / volume));
    double rough =
        Lanczos.of(walk::times, graph.size(), count, constant, count + 20).values()[count - 1];
    double cut = Math.max(-0.9, rough - 0.05);
    double[][] vectors =
        Lanczos.of(v -> walk.polynomial(v, cut), graph.size(), count, constant).vectors();
    double[] values = new double[count];
    for (int axis = 0; axis < count; axis++) {
      double[] vector = vectors[axis];
      values[axis] = Vectors.dot(vector, walk.times(vector));
      Arrays.setAll(vector, i -> vector[i] * volume / walk.roots[i]);
    }
    return new Lanczos(vectors, values);
  }

  private static double half(Graph graph, int chooser, int chosen) {
    return ArrayUtils.contains(graph.nearest()[chooser], chosen) ? 0.5 : 0;
  }

  private double[] times(double[] vector) {
    double[] product = new double[vector.length];
    for (int i = 0; i < product.length; i++) {
      int[] others = ends[i];
      double[] strengths = weights[i];
      double sum = 0;
      for (int e = 0; e < others.length; e++) {
        sum += strengths[e] * vector[others[e]];
      }
      product[i] = sum;
    }
    return product;
  }

  /**
   * The leading eigenvalues crowd near 1. Chebyshev's polynomial spreads them: it keeps those from
   * -1 to the cut small, and rises steeply from there.
   */
  private double[] polynomial(double[] vector, double cut) {
    double stretch = 2 / (1 + cut);
    int highest = (int) Math.min(HIGHEST_DEGREE, STEEPEST / FastMath.acosh(2 * stretch - 1));
    double[] before = new double[vector.length];
    double[] current = vector;
    for (int degree = 1; degree <= highest; degree++) {
      double[] next = times(current);
      double factor = degree == 1 ? 1 : 2;
      for (int i = 0; i < next.length; i++) {
        next[i] = factor * (stretch * (next[i] + current[i]) - current[i]) - before[i];
      }
      before = current;
      current = next;
    }
    return current;
  }
}
