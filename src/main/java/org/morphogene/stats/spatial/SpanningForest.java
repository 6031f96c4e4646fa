package org.morphogene.stats.spatial;

import java.util.Arrays;
import java.util.function.Consumer;
import org.morphogene.stats.spatial.Delaunay.EdgeVisitor;

/**
 * The minimum spanning tree of each connected piece of some Delaunay edges, by Borůvka's method,
 * which needs no sorting.
 */
public final class SpanningForest {
  private static final int NONE = -1;

  private final Delaunay delaunay;
  private final int[] parent;

  /** For a tree's root, the points in the tree, duplicates included. */
  private final int[] weight;

  private final int[] ends;
  private int endCount;

  /**
   * Spans the edges that {@code edges} hands to its visitor.
   *
   * @param edges visits a subset of the triangulation's edges
   */
  public SpanningForest(Delaunay delaunay, Consumer<EdgeVisitor> edges) {
    this.delaunay = delaunay;
    int size = delaunay.size();
    parent = new int[size];
    weight = new int[size];
    for (int point = 0; point < size; point++) {
      parent[point] = delaunay.site(point);
      weight[parent[point]]++;
    }
    ends = new int[2 * size];
    Candidates candidates = new Candidates(size);
    edges.accept(candidates::add);
    while (candidates.count > 0) {
      candidates.findShortestExits();
      candidates.joinTrees();
    }
    Arrays.setAll(parent, this::root);
  }

  public void forEachEdge(EdgeVisitor visitor) {
    for (int i = 0; i < endCount; i += 2) {
      visitor.visit(ends[i], ends[i + 1]);
    }
  }

  /** The number of points in this one's piece, including itself and duplicates. */
  public int pieceSize(int point) {
    return weight[parent[point]];
  }

  private int root(int point) {
    while (parent[point] != point) {
      parent[point] = parent[parent[point]];
      point = parent[point];
    }
    return point;
  }

  /** The edges that still join two trees. Of equal edges the earlier counts as shorter. */
  private final class Candidates {
    private final int[] from;
    private final int[] to;
    private final int[] exit;
    private final double[] exitLength;
    private int count;

    Candidates(int points) {
      from = new int[3 * points];
      to = new int[3 * points];
      exit = new int[points];
      exitLength = new double[points];
      Arrays.fill(exit, NONE);
    }

    void add(int a, int b) {
      from[count] = a;
      to[count++] = b;
    }

    void findShortestExits() {
      int before = count;
      count = 0;
      for (int edge = 0; edge < before; edge++) {
        int a = root(from[edge]);
        int b = root(to[edge]);
        if (a != b) {
          double length = delaunay.length(from[edge], to[edge]);
          offer(a, length);
          offer(b, length);
          add(from[edge], to[edge]);
        }
      }
    }

    private void offer(int tree, double length) {
      if (exit[tree] == NONE || length < exitLength[tree]) {
        exit[tree] = count;
        exitLength[tree] = length;
      }
    }

    void joinTrees() {
      for (int tree = 0; tree < exit.length; tree++) {
        int edge = exit[tree];
        exit[tree] = NONE;
        if (edge != NONE && unite(root(from[edge]), root(to[edge]))) {
          ends[endCount++] = from[edge];
          ends[endCount++] = to[edge];
        }
      }
    }

    private boolean unite(int a, int b) {
      if (a == b) {
        return false;
      }
      int larger = weight[a] >= weight[b] ? a : b;
      weight[larger] = weight[a] + weight[b];
      parent[a] = larger;
      parent[b] = larger;
      return true;
    }
  }
}
