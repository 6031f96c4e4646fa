package org.morphogene.slide;

import java.awt.geom.Rectangle2D;

/** Cells numbered row by row over a slide. The last column and row end at the slide's edge. */
record CellGrid(int columns, int rows, PixelSize cell, double widthUm, double heightUm) {

  static CellGrid over(double widthUm, double heightUm, PixelSize cell) {
    return new CellGrid(
        Math.max(1, (int) Math.ceil(widthUm / cell.x())),
        Math.max(1, (int) Math.ceil(heightUm / cell.y())),
        cell,
        widthUm,
        heightUm);
  }

  int size() {
    return Math.multiplyExact(columns, rows);
  }

  Tile all() {
    return new Tile(0, 0, columns, rows);
  }

  /** The nearest column. */
  int column(double xUm) {
    return Math.max(0, Math.min(columns - 1, (int) (xUm / cell.x())));
  }

  /** The nearest row. */
  int row(double yUm) {
    return Math.max(0, Math.min(rows - 1, (int) (yUm / cell.y())));
  }

  Rectangle2D boundsUm(int index) {
    return boundsUm(new Tile(index % columns, index / columns, 1, 1));
  }

  Rectangle2D boundsUm(Tile cells) {
    Rectangle2D bounds = new Rectangle2D.Double();
    bounds.setFrameFromDiagonal(
        cells.x() * cell.x(),
        cells.y() * cell.y(),
        Math.min(widthUm, (cells.x() + cells.width()) * cell.x()),
        Math.min(heightUm, (cells.y() + cells.height()) * cell.y()));
    return bounds;
  }
}
