package org.morphogene.histology.nuclei.network;

import static org.morphogene.histology.nuclei.network.CentreNetwork.CELL;

import java.util.ArrayList;
import java.util.List;
import org.morphogene.histology.nuclei.Patch;
import org.morphogene.learn.network.Planes;
import org.morphogene.slide.Tile;

/** The local maxima of the network's map of centres. */
final class Peaks {
  /** A peak is the highest cell of the 5x5 around it, less that square's corners. */
  static final int WINDOW_CELLS = 2;

  /** The log odds of about 0.08: low, since the neighbourhood stage has the last word. */
  private static final float LOWEST = -2.4f;

  /**
   * A peak of the map.
   *
   * @param cell its index in the network's output
   */
  record Peak(Patch.Centre centre, int cell) {}

  private Peaks() {}

  /** The peaks on the slide, row by row. */
  static List<Peak> of(Planes output, Tile scanned) {
    float[] heat = output.channels()[0];
    int width = output.width();
    List<Peak> peaks = new ArrayList<>();
    for (int y = WINDOW_CELLS; y < output.height() - WINDOW_CELLS; y++) {
      for (int x = WINDOW_CELLS; x < width - WINDOW_CELLS; x++) {
        int cell = y * width + x;
        if (heat[cell] > LOWEST
            && scanned.contains(x * CELL, y * CELL)
            && isHighest(output, x, y, scanned)) {
          float dx = CELL * (0.5f + vertex(heat[cell - 1], heat[cell], heat[cell + 1]));
          float dy = CELL * (0.5f + vertex(heat[cell - width], heat[cell], heat[cell + width]));
          peaks.add(new Peak(new Patch.Centre(x * CELL, y * CELL, dx, dy), cell));
        }
      }
    }
    return peaks;
  }

  private static boolean isHighest(Planes output, int x, int y, Tile scanned) {
    float[] heat = output.channels()[0];
    int cell = y * output.width() + x;
    for (int dy = -WINDOW_CELLS; dy <= WINDOW_CELLS; dy++) {
      for (int dx = -WINDOW_CELLS; dx <= WINDOW_CELLS; dx++) {
        int other = cell + dy * output.width() + dx;
        boolean higher = other < cell ? heat[other] >= heat[cell] : heat[other] > heat[cell];
        if (higher
            && Math.abs(dx * dy) < WINDOW_CELLS * WINDOW_CELLS
            && scanned.contains((x + dx) * CELL, (y + dy) * CELL)) {
          return false;
        }
      }
    }
    return true;
  }

  /** The top of the parabola through three neighbouring values, within the middle one's cell. */
  private static float vertex(float before, float at, float after) {
    float curvature = Math.max(1e-6f, 2 * at - before - after);
    return Math.max(-0.5f, Math.min(0.5f, (after - before) / (2 * curvature)));
  }
}
