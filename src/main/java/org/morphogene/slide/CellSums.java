package org.morphogene.slide;

/** A quantity over a rectangle of cells, to be summed in square windows. */
final class CellSums {
  private final Tile cells;

  /** After {@link #finish}, the sum of all that lies above and to the left. */
  private final long[][] sums;

  CellSums(Tile cells) {
    this.cells = cells;
    sums = new long[cells.height() + 1][cells.width() + 1];
  }

  void add(int column, int row, int amount) {
    sums[row - cells.y() + 1][column - cells.x() + 1] += amount;
  }

  void finish() {
    for (int y = 1; y < sums.length; y++) {
      for (int x = 1; x < sums[y].length; x++) {
        sums[y][x] += sums[y - 1][x] + sums[y][x - 1] - sums[y - 1][x - 1];
      }
    }
  }

  /** The window must lie inside the rectangle. */
  long around(int column, int row, int radius) {
    int left = column - cells.x() - radius;
    int top = row - cells.y() - radius;
    int side = 2 * radius + 1;
    return sums[top + side][left + side]
        - sums[top + side][left]
        - sums[top][left + side]
        + sums[top][left];
  }
}
