package org.morphogene.histology.texture;

import java.awt.Rectangle;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.morphogene.slide.Tile;

/**
 * Covers the wanted cells of a grid with rectangles that are cheap to work on.
 *
 * @param padding the cells by which margins widen and heighten every rectangle
 */
record Cover(BitSet wanted, int columns, double padding) {

  /** Rectangles that do not overlap: the box around the wanted cells, or those of its two sides. */
  List<Tile> of(Tile block) {
    Rectangle[] ofRow = nothing(block.height());
    Rectangle[] ofColumn = nothing(block.width());
    Rectangle box = nothing(1)[0];
    int count = 0;
    for (int y = 0; y < block.height(); y++) {
      int start = (block.y() + y) * columns + block.x();
      for (int x : wanted.get(start, start + block.width()).stream().toArray()) {
        Rectangle cell = new Rectangle(block.x() + x, block.y() + y, 1, 1);
        ofRow[y].add(cell);
        ofColumn[x].add(cell);
        box.add(cell);
        count++;
      }
    }
    if (count == 0) {
      return List.of();
    }
    List<Tile> whole = List.of(tile(box));
    if (box.width * box.height - count <= padding * padding) {
      return whole;
    }
    List<Tile> sides =
        Stream.concat(cuts(ofRow), cuts(ofColumn))
            .min(Comparator.comparingDouble(this::cost))
            .filter(cut -> cost(cut) < cost(whole))
            .orElseGet(() -> halves(tile(box)));
    List<Tile> parts = sides.stream().flatMap(side -> of(side).stream()).toList();
    return cost(parts) < cost(whole) ? parts : whole;
  }

  /** For each gap between lines, the boxes around the cells before it and after it. */
  private static Stream<List<Tile>> cuts(Rectangle[] ofLine) {
    Rectangle[] before = Arrays.stream(ofLine).filter(r -> !r.isEmpty()).toArray(Rectangle[]::new);
    Rectangle[] after = before.clone();
    for (int i = 1; i < before.length; i++) {
      before[i] = before[i].union(before[i - 1]);
      after[after.length - 1 - i] = after[after.length - 1 - i].union(after[after.length - i]);
    }
    return IntStream.range(1, before.length)
        .mapToObj(i -> List.of(tile(before[i - 1]), tile(after[i])));
  }

  /** No one cut helps with a ring, but cutting its halves does. */
  private static List<Tile> halves(Tile box) {
    return box.width() >= box.height()
        ? box.split((box.width() + 1) / 2, box.height())
        : box.split(box.width(), (box.height() + 1) / 2);
  }

  private double cost(List<Tile> tiles) {
    double cells = 0;
    for (Tile tile : tiles) {
      cells += (tile.width() + padding) * (tile.height() + padding);
    }
    return cells;
  }

  private static Rectangle[] nothing(int count) {
    return Stream.generate(() -> new Rectangle(-1, -1)).limit(count).toArray(Rectangle[]::new);
  }

  private static Tile tile(Rectangle box) {
    return new Tile(box.x, box.y, box.width, box.height);
  }
}
