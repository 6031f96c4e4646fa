package org.morphogene.slide;

import static org.morphogene.slide.Rgb.green;

import java.awt.geom.Rectangle2D;
import java.util.Arrays;

/**
 * Finds what is out of focus in a piece of a slide, by comparing the green channel's curvature over
 * 2 µm with that over 6 µm. Their ratio does not depend on the strength of the stain.
 */
final class Focus {
  static final double UM_PER_PX = 2;

  /** In coarser images, a blur that hides nuclei is hardly wider than a pixel. */
  static final double COARSEST_SCAN_UM = 1.05;

  /** Of the window, in cells: 72 µm across. */
  private static final int RADIUS = 4;

  private static final int LAG = 3;

  /** Sharp tissue has about 0.5, and a Gaussian blur with σ = 2 µm leaves about 0.21. */
  private static final double LEAST_SHARP_RATIO = 0.25;

  /** The mean squared curvature that rounding to 8 bits gives. */
  private static final int NOISE = 1;

  /** A window with less has nothing to judge by. */
  private static final int LEAST_DETAIL = 15;

  private final CellSums fine;
  private final CellSums coarse;
  private final CellSums count;

  Focus(SlideView view, CellGrid grid, Tile core) {
    Tile cells = core.grown(RADIUS);
    fine = new CellSums(cells);
    coarse = new CellSums(cells);
    count = new CellSums(cells);
    Rectangle2D bounds = grid.boundsUm(cells);
    PixelSize pixel = view.pixelSize();
    int left = (int) Math.max(0, bounds.getX() / pixel.x());
    int top = (int) Math.max(0, bounds.getY() / pixel.y());
    int[] columns = new int[(int) Math.max(1, bounds.getMaxX() / pixel.x() - left)];
    int[] rows = new int[(int) Math.max(1, bounds.getMaxY() / pixel.y() - top)];
    Arrays.setAll(columns, x -> Math.max(cells.x(), grid.column((left + x) * pixel.x())));
    Arrays.setAll(rows, y -> Math.max(cells.y(), grid.row((top + y) * pixel.y())));
    RgbImage image = view.read(new Tile(left, top, columns.length, rows.length).grown(LAG));
    for (int y = 0; y < rows.length; y++) {
      for (int x = 0; x < columns.length; x++) {
        int at = (y + LAG) * image.width() + x + LAG;
        fine.add(columns[x], rows[y], squaredCurvature(image, at, 1));
        coarse.add(columns[x], rows[y], squaredCurvature(image, at, LAG));
        count.add(columns[x], rows[y], 1);
      }
    }
    fine.finish();
    coarse.finish();
    count.finish();
  }

  boolean isBlurredAround(int column, int row) {
    // The longer lag also feels what lies just outside its window, so that window is the smaller.
    double detail = mean(coarse, column, row, RADIUS - 1);
    return detail > LEAST_DETAIL
        && mean(fine, column, row, RADIUS) - NOISE < LEAST_SHARP_RATIO * LEAST_SHARP_RATIO * detail;
  }

  private double mean(CellSums sums, int column, int row, int radius) {
    return sums.around(column, row, radius) / (double) count.around(column, row, radius);
  }

  private static int squaredCurvature(RgbImage image, int at, int lag) {
    int[] pixels = image.pixels();
    int step = lag * image.width();
    int middle = 2 * green(pixels[at]);
    int across = green(pixels[at - lag]) + green(pixels[at + lag]) - middle;
    int down = green(pixels[at - step]) + green(pixels[at + step]) - middle;
    return across * across + down * down;
  }
}
