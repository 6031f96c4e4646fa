package org.morphogene.slide;

import java.util.BitSet;

/** Gives tissue its unstained parts: narrow clefts, fat cells and small lumens. */
final class MaskGaps {
  /** Closes gaps of up to 64 µm. */
  private static final double RADIUS_UM = 32;

  /** Fills enclosed holes of up to 0.015 mm², a fat cell 140 µm across. */
  private static final double LARGEST_HOLE_UM2 = 15_360;

  private MaskGaps() {}

  static BitSet filled(BitSet stained, CellGrid grid) {
    BitSet glass = wideGlass(stained, grid);
    BitSet tissue = (BitSet) glass.clone();
    tissue.flip(0, grid.size());
    long largestHole = Math.round(LARGEST_HOLE_UM2 / Math.pow(cellUm(grid), 2));
    int[] hole = new int[glass.cardinality()];
    for (int seed = glass.nextSetBit(0); seed >= 0; seed = glass.nextSetBit(seed)) {
      int size = 0;
      boolean open = false;
      hole[size++] = seed;
      glass.clear(seed);
      for (int next = 0; next < size; next++) {
        for (int side = 0; side < 4; side++) {
          int x = hole[next] % grid.columns() + (side < 2 ? 2 * side - 1 : 0);
          int y = hole[next] / grid.columns() + (side < 2 ? 0 : 2 * side - 5);
          if (x < 0 || y < 0 || x >= grid.columns() || y >= grid.rows()) {
            open = true;
          } else if (glass.get(y * grid.columns() + x)) {
            hole[size++] = y * grid.columns() + x;
            glass.clear(y * grid.columns() + x);
          }
        }
      }
      for (int i = 0; !open && size <= largestHole && i < size; i++) {
        tissue.set(hole[i]);
      }
    }
    return tissue;
  }

  /** The cells within 32 µm of any of these. */
  static BitSet grown(BitSet cells, CellGrid grid) {
    return dilated(cells, grid.all(), grid.all(), (int) Math.round(RADIUS_UM / cellUm(grid)));
  }

  /** The usual size, unless the slide's own pixels are too coarse for it. */
  private static double cellUm(CellGrid grid) {
    return Math.rint(grid.cell().x());
  }

  /** The cells that an unstained disc covers. Discs may reach beyond the slide's edge. */
  private static BitSet wideGlass(BitSet stained, CellGrid grid) {
    Tile slide = new Tile(0, 0, grid.columns(), grid.rows());
    int radius = (int) Math.round(RADIUS_UM / cellUm(grid));
    Tile centres = slide.grown(radius);
    BitSet free = dilated(stained, slide, centres, radius);
    free.flip(0, centres.width() * centres.height());
    return dilated(free, centres, slide, radius);
  }

  /** Grows cells that are numbered within one rectangle, and numbers them within another. */
  private static BitSet dilated(BitSet cells, Tile from, Tile to, int radius) {
    BitSet grown = new BitSet();
    int end;
    for (int first = cells.nextSetBit(0); first >= 0; first = cells.nextSetBit(end)) {
      int row = first / from.width();
      for (end = first + 1; end < (row + 1) * from.width() && cells.get(end); ) {
        end++;
      }
      int x = first % from.width() + from.x() - to.x();
      int y = row + from.y() - to.y();
      for (int at = Math.max(0, y - radius); at < Math.min(to.height(), y + radius + 1); at++) {
        int reach = (int) Math.sqrt(radius * (radius + 1) - (at - y) * (at - y));
        int left = Math.min(to.width(), Math.max(0, x - reach));
        int right = Math.max(left, Math.min(to.width(), x + end - first + reach));
        grown.set(at * to.width() + left, at * to.width() + right);
      }
    }
    return grown;
  }
}
