package org.morphogene.histology.texture;

import java.util.BitSet;
import java.util.List;
import org.morphogene.slide.Tile;

/**
 * Covers the wanted cells of a grid with rectangles that are cheap to work on.
 *
 * @param padding the cells by which margins widen and heighten every rectangle
 */
record Cover(BitSet wanted, int columns, double padding) {

  /** Rectangles that do not overlap: the box around the wanted cells, or those of its halves. */
  List<Tile> of(Tile block) {
    int left = Integer.MAX_VALUE;
    int top = Integer.MAX_VALUE;
    int right = 0;
    int bottom = 0;
    int count = 0;
    for (int y = block.y(); y < block.y() + block.height(); y++) {
      BitSet row = wanted.get(y * columns + block.x(), y * columns + block.x() + block.width());
      if (!row.isEmpty()) {
        left = Math.min(left, block.x() + row.nextSetBit(0));
        right = Math.max(right, block.x() + row.length());
        top = Math.min(top, y);
        bottom = y + 1;
        count += row.cardinality();
      }
    }
    if (count == 0) {
      return List.of();
    }
    Tile box = new Tile(left, top, right - left, bottom - top);
    if (box.width() * box.height() - count <= padding * padding) {
      return List.of(box);
    }
    List<Tile> halves =
        box.width() >= box.height()
            ? box.split((box.width() + 1) / 2, box.height())
            : box.split(box.width(), (box.height() + 1) / 2);
    List<Tile> parts = halves.stream().flatMap(half -> of(half).stream()).toList();
    return parts.stream().mapToDouble(this::cost).sum() < cost(box) ? parts : List.of(box);
  }

  private double cost(Tile cells) {
    return (cells.width() + padding) * (cells.height() + padding);
  }
}
