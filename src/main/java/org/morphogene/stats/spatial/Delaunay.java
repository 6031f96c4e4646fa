package org.morphogene.stats.spatial;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.morphogene.core.Work;

/**
 * The Delaunay triangulation of any points, in 32 bytes each: a general library's objects would not
 * let millions of them fit a small heap. Points that coincide share one site. Points on one line
 * are joined in a chain, with no triangles.
 */
public final class Delaunay {

  /** Receives an edge's two points. */
  @FunctionalInterface
  public interface EdgeVisitor {
    void visit(int a, int b);
  }

  /** Receives a triangle's three points. */
  @FunctionalInterface
  public interface TriangleVisitor {
    void visit(int a, int b, int c);
  }

  /** Stands in a ring of neighbours where it opens to the outside of the hull. */
  static final int OUTSIDE = -1;

  /** An angle with a cotangent below this is straight, but for rounding. */
  private static final double STRAIGHT = -1e9;

  private static final int ROUNDS = 8;
  private static final int POINTS_PER_CHECK = 1 << 16;

  final double[] x;
  final double[] y;

  /** The neighbours of site p, anticlockwise, fill the slots from starts[p] up to starts[p + 1]. */
  final int[] starts;

  final int[] rings;
  private final int[] sites;

  /** Keeps the arrays. It is quick only if they are in {@link PointIndex#spatialOrder()}. */
  public Delaunay(double[] x, double[] y, Work work) {
    this.x = x;
    this.y = y;
    starts = new int[x.length + 1];
    sites = new int[x.length];
    ExactPoints points = new ExactPoints(x, y);
    int second = 1;
    while (second < x.length && points.compare(0, second) == 0) {
      second++;
    }
    int third = second + 1;
    while (third < x.length && points.turn(0, second, third) == 0) {
      third++;
    }
    if (third >= x.length) {
      rings = chain(points);
    } else if (points.turn(0, second, third) > 0) {
      rings = triangulate(new Mesh(points, 0, second, third), work);
    } else {
      rings = triangulate(new Mesh(points, 0, third, second), work);
    }
  }

  public int size() {
    return x.length;
  }

  /** The point that stands for this one in the graph: itself, unless it is a duplicate. */
  public int site(int point) {
    return sites[point];
  }

  public double length(int a, int b) {
    return Math.sqrt(PointIndex.squared(x[a] - x[b], y[a] - y[b]));
  }

  public double area(int a, int b, int c) {
    return Math.abs((x[a] - x[c]) * (y[b] - y[c]) - (y[a] - y[c]) * (x[b] - x[c])) / 2;
  }

  /** Visits each edge once, leaving out those that pass straight through another point. */
  public void forEachEdge(EdgeVisitor visitor) {
    for (int a = 0; a < size(); a++) {
      for (int slot = starts[a]; slot < starts[a + 1]; slot++) {
        int b = rings[slot];
        if (a < b && !isBetween(a, b, after(a, slot)) && !isBetween(a, b, before(a, slot))) {
          visitor.visit(a, b);
        }
      }
    }
  }

  /** Visits each triangle once, leaving out flat ones. */
  public void forEachTriangle(TriangleVisitor visitor) {
    for (int a = 0; a < size(); a++) {
      for (int slot = starts[a]; slot < starts[a + 1]; slot++) {
        int b = rings[slot];
        int c = after(a, slot);
        if (a < b && a < c && !isBetween(a, b, c) && !isBetween(b, c, a) && !isBetween(c, a, b)) {
          visitor.visit(a, b, c);
        }
      }
    }
  }

  int after(int site, int slot) {
    return rings[slot + 1 < starts[site + 1] ? slot + 1 : starts[site]];
  }

  int before(int site, int slot) {
    return rings[slot > starts[site] ? slot - 1 : starts[site + 1] - 1];
  }

  /** Of the angle under which {@code apex} sees the edge; infinite from outside the hull. */
  double cotangent(int a, int b, int apex) {
    if (apex == OUTSIDE) {
      return Double.POSITIVE_INFINITY;
    }
    double dot = (x[a] - x[apex]) * (x[b] - x[apex]) + (y[a] - y[apex]) * (y[b] - y[apex]);
    return dot / (2 * area(a, b, apex));
  }

  private boolean isBetween(int a, int b, int apex) {
    return cotangent(a, b, apex) < STRAIGHT;
  }

  /** Inserts ever larger random samples, so that no layout of the points forces many flips. */
  private int[] triangulate(Mesh mesh, Work work) {
    SplittableRandom random = new SplittableRandom(0);
    byte[] roundsLeft = new byte[size()];
    for (int point = 0; point < size(); point++) {
      int rarity = Long.numberOfTrailingZeros(random.nextLong()) / 3;
      roundsLeft[point] = (byte) Math.min(ROUNDS - 1, rarity);
    }
    for (int round = ROUNDS - 1; round >= 0; round--) {
      for (int point = 0; point < size(); point++) {
        if (roundsLeft[point] == round) {
          sites[point] = mesh.insert(point);
        }
        if (point % POINTS_PER_CHECK == 0) {
          work.checkCancelled();
        }
      }
    }
    return mesh.rings(starts);
  }

  private int[] chain(ExactPoints points) {
    int[] line =
        IntStream.range(0, size()).boxed().sorted(points::compare).mapToInt(i -> i).toArray();
    int[] slots = new int[4 * size()];
    Arrays.fill(slots, OUTSIDE);
    Arrays.setAll(starts, point -> 4 * point);
    int last = OUTSIDE;
    for (int point : line) {
      if (last == OUTSIDE) {
        last = point;
      } else if (points.compare(last, point) != 0) {
        slots[4 * last + 2] = point;
        slots[4 * point] = last;
        last = point;
      }
      sites[point] = last;
    }
    return slots;
  }
}
