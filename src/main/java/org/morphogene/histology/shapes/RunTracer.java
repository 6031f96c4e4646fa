package org.morphogene.histology.shapes;

import java.awt.geom.Path2D;
import java.util.Arrays;

/**
 * Traces the outline of runs. Side {@code 2r} is the left end of run {@code r} and is walked up;
 * side {@code 2r + 1} is its right end and is walked down.
 */
final class RunTracer {
  private final int[] runs;
  private final int[] next;
  private final Path2D path = new Path2D.Double(Path2D.WIND_EVEN_ODD);

  private RunTracer(int[] runs, int count) {
    this.runs = runs;
    next = new int[2 * count];
  }

  /** {@code runs} as {@link Blob} keeps them. */
  static Path2D trace(int[] runs, int count) {
    RunTracer tracer = new RunTracer(runs, count);
    int above = 0;
    int below = 0;
    while (above < 2 * count) {
      int end = below;
      while (end < 2 * count && tracer.row(end) == tracer.row(below)) {
        end++;
      }
      tracer.link(above, below, end);
      above = below;
      below = end;
    }
    for (int side = 0; side < 2 * count; side++) {
      if (tracer.next[side] >= 0) {
        tracer.walk(side);
      }
    }
    return tracer.path;
  }

  /** From left to right, the sides that meet the line between two rows are joined in pairs. */
  private void link(int above, int below, int end) {
    long[] sides = new long[end - above];
    // A right end goes first, so that pixels which touch at a corner stay apart.
    Arrays.setAll(sides, i -> (2L * column(above + i) + 1 - (above + i) % 2) << 32 | (above + i));
    Arrays.sort(sides);
    for (int i = 0; i < sides.length; i += 2) {
      int one = (int) sides[i];
      int other = (int) sides[i + 1];
      boolean arrives = (one < below) == (one % 2 == 1);
      next[arrives ? one : other] = arrives ? other : one;
    }
  }

  private void walk(int start) {
    path.moveTo(column(start), row(start) + 0.5);
    int side = start;
    boolean straight = false;
    do {
      int following = next[side];
      next[side] = -1;
      int step = column(following) - column(side);
      if (step != 0) {
        if (straight) {
          path.lineTo(column(side), row(side) + 0.5);
        }
        double half = Math.signum(step) / 2;
        path.lineTo(column(side) + half, row(side) + side % 2);
        if (Math.abs(step) > 1) {
          path.lineTo(column(following) - half, row(side) + side % 2);
        }
        if (following != start) {
          path.lineTo(column(following), row(following) + 0.5);
        }
      }
      straight = step == 0;
      side = following;
    } while (side != start);
    path.closePath();
  }

  private int row(int side) {
    return runs[side / 2 * 3];
  }

  private int column(int side) {
    return runs[side / 2 * 3 + 1 + side % 2];
  }
}
