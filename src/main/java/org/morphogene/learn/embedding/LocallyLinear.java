package org.morphogene.learn.embedding;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.morphogene.learn.Matrices;

/** Locally linear embedding: each point stays the same blend of its neighbours. */
final class LocallyLinear {
  /** Times the trace of a neighbourhood's inner products, as in Roweis and Saul's code. */
  private static final double REGULARISER = 1e-3;

  /** The constant vector has the eigenvalue 0, so the matrix needs a shift to be factorised. */
  private static final double SHIFT = 1e-11;

  private LocallyLinear() {}

  /** The weights, summing to 1, that best rebuild a place from these points. */
  static double[] blend(float[] place, float[][] points, int[] nearest) {
    int count = nearest.length;
    float[][] offsets = new float[count][];
    Envelope gram = new Envelope(count);
    double trace = 0;
    for (int a = 0; a < count; a++) {
      offsets[a] = points[nearest[a]].clone();
      Matrices.addScaled(offsets[a], -1, place);
      trace += Matrices.dot(offsets[a], offsets[a]);
      for (int b = 0; b <= a; b++) {
        gram.add(b, a, Matrices.dot(offsets[a], offsets[b]));
      }
    }
    gram.factorise(REGULARISER * (trace > 0 ? trace : 1));
    double[] ones = new double[count];
    Arrays.fill(ones, 1);
    double[] weights = gram.solve(ones);
    return Rows.scaled(weights, 1 / Arrays.stream(weights).sum());
  }

  /** The wanted eigenvalues are the smallest by far, so the iteration runs on the inverse. */
  static Lanczos axes(float[][] points, Graph graph, int count) {
    int size = graph.size();
    int[] order = narrowOrder(graph);
    int[] places = new int[size];
    for (int place = 0; place < size; place++) {
      places[order[place]] = place;
    }
    int[][] members = new int[size][];
    Arrays.setAll(
        members,
        i -> Arrays.stream(ArrayUtils.add(graph.nearest()[i], i)).map(j -> places[j]).toArray());
    Envelope cost = Envelope.holding(members);
    for (int i = 0; i < size; i++) {
      double[] weights = ArrayUtils.add(blend(points[i], points, graph.nearest()[i]), -1);
      for (int a = 0; a < weights.length; a++) {
        for (int b = 0; b < weights.length; b++) {
          if (members[i][a] <= members[i][b]) {
            cost.add(members[i][a], members[i][b], weights[a] * weights[b]);
          }
        }
      }
    }
    cost.factorise(SHIFT);
    double[] constant = new double[size];
    Arrays.fill(constant, 1 / Math.sqrt(size));
    Lanczos found = Lanczos.of(cost::solve, size, count, List.of(constant));
    return new Lanczos(
        Arrays.stream(found.vectors())
            .map(v -> Arrays.stream(places).mapToDouble(p -> v[p] * Math.sqrt(size)).toArray())
            .toArray(double[][]::new),
        Arrays.stream(found.values()).map(value -> 1 / value - SHIFT).toArray());
  }

  /** Outwards from a far end, which keeps neighbours close to the diagonal. */
  private static int[] narrowOrder(Graph graph) {
    int[] order = Graph.breadthFirst(graph.ends(), 0, new boolean[graph.size()]);
    order = Graph.breadthFirst(graph.ends(), order[order.length - 1], new boolean[graph.size()]);
    ArrayUtils.reverse(order);
    return order;
  }
}
