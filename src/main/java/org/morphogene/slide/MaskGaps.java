package org.morphogene.slide;

import java.util.BitSet;

/** Gives tissue its unstained parts: narrow clefts, fat cells and small lumens. */
final class MaskGaps {
  /** Closes gaps of up to four cells, 64 µm. */
  private static final int RADIUS = 2;

  /** Fills enclosed holes of up to 0.03 mm², a fat cell 200 µm across. */
  private static final int LARGEST_HOLE = 128;

  private MaskGaps() {}

  static BitSet filled(BitSet stained, CellGrid grid) {
    BitSet glass = dilated(inverse(dilated(stained, grid), grid), grid);
    BitSet tissue = inverse(glass, grid);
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
      for (int i = 0; !open && size <= LARGEST_HOLE && i < size; i++) {
        tissue.set(hole[i]);
      }
    }
    return tissue;
  }

  private static BitSet inverse(BitSet cells, CellGrid grid) {
    BitSet inverse = (BitSet) cells.clone();
    inverse.flip(0, grid.size());
    return inverse;
  }

  private static BitSet dilated(BitSet cells, CellGrid grid) {
    BitSet grown = new BitSet(grid.size());
    int columns = grid.columns();
    for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
      int left = Math.max(0, cell % columns - RADIUS);
      int right = Math.min(columns, cell % columns + RADIUS + 1);
      int bottom = Math.min(grid.rows(), cell / columns + RADIUS + 1);
      for (int row = Math.max(0, cell / columns - RADIUS); row < bottom; row++) {
        grown.set(row * columns + left, row * columns + right);
      }
    }
    return grown;
  }
}
