package org.morphogene.histology.nuclei;

import java.util.Arrays;
import org.morphogene.histology.OpticalDensity;

/**
 * Traces a nucleus from its centre: the smooth closed curve that best follows the fall in
 * haematoxylin without running into a neighbour, by dynamic programming over rays. One tracer
 * serves one thread.
 */
public final class OutlineTracer {
  /** Samples along a ray, one pixel apart; the outline lies between two of them. */
  private static final int SAMPLES = 22;

  private static final int BORDER = SAMPLES + 2;
  private static final int SMALLEST = 2;
  private static final int LARGEST = SAMPLES - 3;
  private static final int LARGEST_JUMP = 4;

  /** Rays visited before the first and after the last, so that the curve closes smoothly. */
  private static final int RUN_UP = Rays.COUNT / 4;

  private static final float LEAST_CONTRAST = 0.02f;
  private static final float BENDING_COST = 0.6f;
  private static final float TRESPASS_COST = 0.5f;
  private static final float SURPRISE_COST = 3.5f;
  private static final float FILL_WEIGHT = 0.15f;

  /** A sample counts as nucleus above this share of the way from the surroundings to the centre. */
  private static final float FILL_LEVEL = 0.85f;

  /** Over a half, since nuclei in a section overlap. */
  private static final float SHARE_OF_GAP = 0.55f;

  /** Samples that show how dark the nucleus is; up to the second, how pale its surroundings are. */
  private static final int INNER_SAMPLES = 5;

  private static final int OUTER_SAMPLES = 13;

  private static final int RADIUS_BITS = 31;

  /** For a step to one radius from another: minus its cost, plus the other radius. */
  private static final int[][] BENDS = new int[SAMPLES][SAMPLES];

  static {
    for (int to = SMALLEST; to <= LARGEST; to++) {
      for (int from = SMALLEST; from <= LARGEST; from++) {
        BENDS[to][from] = from - inUnits(BENDING_COST * (to - from) * (to - from) / (to + from));
      }
    }
  }

  /** The patch's haematoxylin, with a border that no ray can leave. */
  private final float[] haematoxylin;

  private final int stride;
  private final float[][] stain = new float[Rays.COUNT][SAMPLES];
  private final float[][] merit = new float[Rays.COUNT][SAMPLES];
  private final float[] room = new float[Rays.COUNT];
  private final int[][] cameFrom = new int[Rays.COUNT + 2 * RUN_UP][SAMPLES];
  private boolean sawContrast;

  public OutlineTracer(Patch patch) {
    stride = patch.image().width() + 2 * BORDER;
    haematoxylin = new float[stride * (patch.image().height() + 2 * BORDER)];
    for (int y = -BORDER, i = 0; i < haematoxylin.length; y++) {
      for (int x = -BORDER; x < stride - BORDER; x++) {
        haematoxylin[i++] = OpticalDensity.haematoxylin(patch.rgb(x, y));
      }
    }
    Arrays.fill(room, SAMPLES);
  }

  /** Keeps the next outline on its own side of a neighbour at this offset in pixels. */
  public void avoid(float dx, float dy) {
    for (int ray = 0; ray < Rays.COUNT; ray++) {
      float towards = dx * Rays.x(ray) + dy * Rays.y(ray);
      if (towards > 0) {
        room[ray] = Math.min(room[ray], SHARE_OF_GAP * (dx * dx + dy * dy) / towards);
      }
    }
  }

  /** The radius along each ray, given about what to expect; all in pixels. */
  public float[] trace(Patch.Centre centre, float expectedRadius) {
    int first = (centre.y() + BORDER) * stride + centre.x() + BORDER;
    for (int ray = 0; ray < Rays.COUNT; ray++) {
      for (int r = 0; r < SAMPLES; r++) {
        stain[ray][r] = sample(first, centre.dx() + r * Rays.x(ray), centre.dy() + r * Rays.y(ray));
      }
    }
    weigh(expectedRadius);
    Arrays.fill(room, SAMPLES);
    return bestCurve();
  }

  /** Whether the last nucleus traced held more haematoxylin than its surroundings. */
  public boolean sawContrast() {
    return sawContrast;
  }

  /** The haematoxylin at an offset from a pixel's corner, by bilinear interpolation. */
  private float sample(int pixel, float dx, float dy) {
    float x = dx - 0.5f + BORDER;
    float y = dy - 0.5f + BORDER;
    int left = (int) x;
    int top = (int) y;
    int above = pixel + (top - BORDER) * stride + left - BORDER;
    int below = above + stride;
    float upper =
        haematoxylin[above] + (x - left) * (haematoxylin[above + 1] - haematoxylin[above]);
    float lower =
        haematoxylin[below] + (x - left) * (haematoxylin[below + 1] - haematoxylin[below]);
    return upper + (y - top) * (lower - upper);
  }

  /** How good a place for the outline each sample is, in units of the nucleus's own contrast. */
  private void weigh(float expectedRadius) {
    float inside = 0;
    float outside = 0;
    for (float[] along : stain) {
      float darkest = 0;
      float palest = Float.MAX_VALUE;
      for (int r = 1; r <= OUTER_SAMPLES; r++) {
        darkest = r <= INNER_SAMPLES ? Math.max(darkest, along[r]) : darkest;
        palest = r >= INNER_SAMPLES ? Math.min(palest, along[r]) : palest;
      }
      inside += darkest / Rays.COUNT;
      outside += palest / Rays.COUNT;
    }
    sawContrast = inside - outside > LEAST_CONTRAST;
    float contrast = Math.max(LEAST_CONTRAST, inside - outside);
    float threshold = outside + FILL_LEVEL * contrast;
    for (int ray = 0; ray < Rays.COUNT; ray++) {
      float[] along = stain[ray];
      float enclosed = 0;
      for (int r = SMALLEST; r <= LARGEST; r++) {
        float edge = (along[r - 1] + 2 * (along[r] - along[r + 1]) - along[r + 2]) / (3 * contrast);
        enclosed += Math.min(0.5f, (along[r] - threshold) / contrast);
        float trespass = Math.max(0, r + 0.5f - room[ray]);
        float surprise = (r + 0.5f - expectedRadius) / (r + 0.5f + expectedRadius);
        merit[ray][r] =
            Math.max(-0.2f, edge)
                + FILL_WEIGHT * enclosed
                - TRESPASS_COST * trespass
                - SURPRISE_COST * surprise * surprise;
      }
    }
  }

  /** In thousandths, above the bits that hold a radius. */
  private static int inUnits(float merit) {
    return ((int) (1000 * merit)) * (RADIUS_BITS + 1);
  }

  private float[] bestCurve() {
    int[] total = new int[SAMPLES];
    int[] next = new int[SAMPLES];
    for (int step = 0; step < cameFrom.length; step++) {
      float[] gain = merit[Math.floorMod(step - RUN_UP, Rays.COUNT)];
      for (int r = SMALLEST; r <= LARGEST; r++) {
        // The best value and where it came from share one number, so that the loop has no branch.
        int best = Integer.MIN_VALUE;
        int last = Math.min(LARGEST, r + LARGEST_JUMP);
        for (int from = Math.max(SMALLEST, r - LARGEST_JUMP); from <= last; from++) {
          best = Math.max(best, total[from] + BENDS[r][from]);
        }
        cameFrom[step][r] = best & RADIUS_BITS;
        next[r] = (best & ~RADIUS_BITS) + inUnits(gain[r]);
      }
      System.arraycopy(next, 0, total, 0, SAMPLES);
    }
    int r = SMALLEST;
    for (int end = SMALLEST; end <= LARGEST; end++) {
      r = total[end] > total[r] ? end : r;
    }
    float[] radii = new float[Rays.COUNT];
    for (int step = cameFrom.length - 1; step >= RUN_UP; step--) {
      radii[(step - RUN_UP) % Rays.COUNT] = r + 0.5f;
      r = cameFrom[step][r];
    }
    return radii;
  }
}
