package org.morphogene.stats.spatial;

import static org.morphogene.stats.spatial.Delaunay.OUTSIDE;

import java.util.Arrays;

/**
 * A Delaunay triangulation that grows point by point, by Lawson's flips. Triangle t has the
 * anticlockwise half-edges 3t to 3t + 2. Beyond each edge of the hull lies a triangle whose third
 * corner is {@link Delaunay#OUTSIDE}, so every half-edge has a twin.
 */
final class Mesh {
  private final ExactPoints points;
  private final int[] origin;
  private final int[] twin;
  private int halfEdges;
  private int recent;
  private int[] suspects = new int[64];

  /** Starts with one anticlockwise triangle. */
  Mesh(ExactPoints points, int a, int b, int c) {
    this.points = points;
    origin = new int[Math.multiplyExact(6, points.size())];
    twin = new int[origin.length];
    System.arraycopy(new int[] {a, b, c, b, a, c}, 0, origin, 0, 6);
    halfEdges = 6;
    join(0, 3);
    join(1, 5);
    join(2, 4);
    split(3, OUTSIDE);
  }

  /** Adds the point and returns it, or returns the earlier point at the same place. */
  int insert(int point) {
    int triangle = locate(point);
    for (int edge = triangle; edge < triangle + 3; edge++) {
      if (origin[edge] != OUTSIDE && points.compare(origin[edge], point) == 0) {
        recent = triangle;
        return origin[edge];
      }
    }
    split(triangle, point);
    recent = triangle;
    suspects[0] = triangle;
    suspects[1] = halfEdges - 6;
    suspects[2] = halfEdges - 3;
    // Each suspect is the first half-edge of a triangle whose third corner is the new point.
    for (int count = 3; count > 0; ) {
      int edge = suspects[--count];
      int across = twin[edge];
      if (conflicts(origin[across], origin[edge], origin[previous(across)], point)) {
        if (count + 2 > suspects.length) {
          suspects = Arrays.copyOf(suspects, 2 * suspects.length);
        }
        suspects[count++] = edge;
        suspects[count++] = flip(edge, across);
      }
    }
    return point;
  }

  /** Lists each point's neighbours anticlockwise; see {@link Delaunay}. */
  int[] rings(int[] starts) {
    int[] leaving = new int[points.size()];
    for (int edge = 0; edge < halfEdges; edge++) {
      if (origin[edge] != OUTSIDE) {
        leaving[origin[edge]] = edge;
        starts[origin[edge] + 1]++;
      }
    }
    for (int point = 0; point < leaving.length; point++) {
      starts[point + 1] += starts[point];
    }
    int[] rings = new int[starts[leaving.length]];
    for (int point = 0; point < leaving.length; point++) {
      int edge = leaving[point];
      for (int slot = starts[point]; slot < starts[point + 1]; slot++) {
        rings[slot] = origin[next(edge)];
        edge = twin[previous(edge)];
      }
    }
    return rings;
  }

  /** Walks from the last triangle changed to the one that holds the point. */
  private int locate(int point) {
    int triangle = recent;
    for (int edge = recent; edge < recent + 3; edge++) {
      if (origin[edge] == OUTSIDE) {
        triangle = first(twin[next(edge)]);
      }
    }
    int entry = -1;
    for (int edge = triangle; edge < triangle + 3; edge++) {
      if (edge != entry && points.turn(origin[edge], origin[next(edge)], point) < 0) {
        entry = twin[edge];
        triangle = first(entry);
        if (origin[previous(entry)] == OUTSIDE) {
          break;
        }
        edge = triangle - 1;
      }
    }
    return triangle;
  }

  /** Whether the point is in the triangle's circle, which beyond the hull is a half-plane. */
  private boolean conflicts(int a, int b, int c, int point) {
    if (a == OUTSIDE || b == OUTSIDE) {
      return conflicts(b, c, a, point);
    }
    if (c != OUTSIDE) {
      return points.inCircle(a, b, c, point);
    }
    int turn = points.turn(a, b, point);
    return turn > 0 || (turn == 0 && points.compare(a, point) == points.compare(point, b));
  }

  /** A point on an edge leaves a flat triangle, which the next flip removes. */
  private void split(int triangle, int point) {
    int a = origin[triangle];
    int b = origin[triangle + 1];
    int c = origin[triangle + 2];
    int second = halfEdges;
    int third = halfEdges + 3;
    halfEdges += 6;
    set(second, b, c, point, twin[triangle + 1]);
    set(third, c, a, point, twin[triangle + 2]);
    origin[triangle + 2] = point;
    join(triangle + 1, second + 2);
    join(second + 1, third + 2);
    join(third + 1, triangle + 2);
  }

  /** Turns (a, b, point) and (b, a, far) into (a, far, point) and (far, b, point). */
  private int flip(int edge, int across) {
    int a = origin[edge];
    int b = origin[edge + 1];
    int point = origin[edge + 2];
    int far = origin[previous(across)];
    int beyondAFar = twin[next(across)];
    int beyondFarB = twin[previous(across)];
    int beyondBPoint = twin[edge + 1];
    int other = first(across);
    set(edge, a, far, point, beyondAFar);
    set(other, far, b, point, beyondFarB);
    join(other + 1, beyondBPoint);
    join(edge + 1, other + 2);
    return other;
  }

  private void set(int triangle, int a, int b, int c, int beyondAB) {
    origin[triangle] = a;
    origin[triangle + 1] = b;
    origin[triangle + 2] = c;
    join(triangle, beyondAB);
  }

  private void join(int a, int b) {
    twin[a] = b;
    twin[b] = a;
  }

  private static int first(int edge) {
    return edge - edge % 3;
  }

  private static int next(int edge) {
    return edge % 3 == 2 ? edge - 2 : edge + 1;
  }

  private static int previous(int edge) {
    return edge % 3 == 0 ? edge + 2 : edge - 1;
  }
}
