package org.morphogene.histology.biopsy;

import org.morphogene.histology.regions.GreyImage;
import org.morphogene.slide.PixelSize;
import org.morphogene.slide.Tile;

/**
 * The probability of cancer after one scale, for each cell of a grid; 0 outside the tissue.
 *
 * @param judgedShare the share of the tissue that reached this scale; NaN without tissue
 */
public record ProbabilityMap(int umPerPx, double judgedShare, PixelSize cell, GreyImage cells) {

  /** Pixels of any size, row by row, interpolated between the cells' centres. */
  public float[] read(Tile tile, PixelSize pixel) {
    float[] values = new float[Math.multiplyExact(tile.width(), tile.height())];
    for (int y = 0; y < tile.height(); y++) {
      double row = within((tile.y() + y + 0.5) * pixel.y() / cell.y(), cells.height());
      for (int x = 0; x < tile.width(); x++) {
        double column = within((tile.x() + x + 0.5) * pixel.x() / cell.x(), cells.width());
        double upper = along((int) row, column);
        double lower = along((int) Math.ceil(row), column);
        values[y * tile.width() + x] = (float) (upper + (lower - upper) * (row - (int) row));
      }
    }
    return values;
  }

  private static double within(double place, int count) {
    return Math.max(0, Math.min(count - 1, place - 0.5));
  }

  private double along(int row, double column) {
    float left = cells.values()[row * cells.width() + (int) column];
    float right = cells.values()[row * cells.width() + (int) Math.ceil(column)];
    return left + (right - left) * (column - (int) column);
  }
}
