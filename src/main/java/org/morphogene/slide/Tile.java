package org.morphogene.slide;

import java.util.ArrayList;
import java.util.List;

/** A rectangle of a view's pixels. */
public record Tile(int x, int y, int width, int height) {

  /** Pieces that cover this rectangle once, row by row; the last of a row or column is smaller. */
  public List<Tile> split(int pieceWidth, int pieceHeight) {
    List<Tile> pieces = new ArrayList<>();
    for (int top = 0; top < height; top += pieceHeight) {
      for (int left = 0; left < width; left += pieceWidth) {
        pieces.add(
            new Tile(
                x + left,
                y + top,
                Math.min(pieceWidth, width - left),
                Math.min(pieceHeight, height - top)));
      }
    }
    return pieces;
  }

  /** With a margin on every side. */
  public Tile grown(int margin) {
    return new Tile(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
  }

  /** Every point of a view belongs to exactly one of its tiles. */
  public boolean contains(double pointX, double pointY) {
    return pointX >= x && pointX < x + width && pointY >= y && pointY < y + height;
  }
}
