package org.morphogene.histology.texture;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import org.morphogene.core.Work;
import org.morphogene.histology.regions.GreyImage;
import org.morphogene.histology.stain.Deconvolution;
import org.morphogene.histology.stain.Dye;
import org.morphogene.histology.stain.Stains;
import org.morphogene.slide.PixelSize;
import org.morphogene.slide.RgbImage;
import org.morphogene.slide.SlideView;
import org.morphogene.slide.Tile;
import org.morphogene.slide.TissueMask;

/**
 * The texture of a slide at one resolution, in a window around each cell of a grid. Cells are
 * numbered row by row from the top-left corner, and the slide is mirrored beyond its edges.
 */
public final class TextureGrid {
  /** The value, out of 255, of a dye at the slide's strength; the rest is room for the darkest. */
  private static final double STRONG = 200;

  private final SlideView view;
  private final Deconvolution dyes;
  private final Window window;

  public TextureGrid(SlideView view, Stains stains, Window window) {
    this.view = view;
    this.dyes = new Deconvolution(stains);
    this.window = window;
  }

  public int columns() {
    return (view.width() - 1) / window.step() + 1;
  }

  public int rows() {
    return (view.height() - 1) / window.step() + 1;
  }

  public PixelSize cellSize() {
    return new PixelSize(
        view.pixelSize().x() * window.step(), view.pixelSize().y() * window.step());
  }

  /** The middle of the part of a cell that lies on the slide. */
  private double xUm(int cell) {
    return middle(cell % columns(), cellSize().x(), view.slide().widthUm());
  }

  private double yUm(int cell) {
    return middle(cell / columns(), cellSize().y(), view.slide().heightUm());
  }

  private static double middle(int index, double cellUm, double slideUm) {
    return (index * cellUm + Math.min(slideUm, (index + 1) * cellUm)) / 2;
  }

  /** Whether a cell's middle is tissue. */
  public boolean isIn(TissueMask tissue, int cell) {
    return tissue.isTissue(xUm(cell), yUm(cell));
  }

  public BitSet cellsIn(TissueMask tissue) {
    BitSet cells = new BitSet();
    Rectangle2D bounds = tissue.boundsUm();
    int first = cellAt(bounds.getMinX(), bounds.getMinY());
    int last = cellAt(bounds.getMaxX(), bounds.getMaxY());
    int across = last % columns() - first % columns();
    for (int start = first; start <= last; start += columns()) {
      for (int cell = start; cell <= start + across; cell++) {
        cells.set(cell, isIn(tissue, cell));
      }
    }
    return cells;
  }

  /**
   * Measures these cells, and reads little else of the slide.
   *
   * @param tilePx the side of the largest piece that is worked on at a time
   * @param digest takes a cell's values, in the order of the measures, on any thread
   * @param sink takes each digest and its cell on this thread, in an order that depends on the tile
   *     size but not on the threads
   */
  public <T> void measure(
      BitSet cells,
      List<Measure> measures,
      int tilePx,
      Work work,
      Function<double[], T> digest,
      ObjIntConsumer<T> sink) {
    int side = Math.max(1, tilePx / window.step());
    Cover cover = new Cover(cells, columns(), 2.0 * window.margin() / window.step());
    int top = Math.max(0, cells.nextSetBit(0)) / columns();
    List<Tile> pieces =
        new Tile(0, top, columns(), (cells.length() - 1) / columns() + 1 - top)
            .split(side, side).stream().flatMap(block -> cover.of(block).stream()).toList();
    work.stream(
        "Measuring texture",
        pieces.size(),
        i -> digests(pieces.get(i), cells, measures, digest),
        digests -> digests.forEach(each -> sink.accept(each.value(), each.cell())));
  }

  private record Digest<T>(int cell, T value) {}

  private <T> List<Digest<T>> digests(
      Tile piece, BitSet cells, List<Measure> measures, Function<double[], T> digest) {
    float[][] values = measure(piece, measures);
    List<Digest<T>> digests = new ArrayList<>();
    for (int i = 0; i < piece.width() * piece.height(); i++) {
      int cell = (piece.y() + i / piece.width()) * columns() + piece.x() + i % piece.width();
      if (cells.get(cell)) {
        double[] row = new double[values.length];
        for (int m = 0; m < row.length; m++) {
          row[m] = values[m][i];
        }
        digests.add(new Digest<>(cell, digest.apply(row)));
      }
    }
    return digests;
  }

  /** The digest of the cell under the middle of each of some cells of another grid. */
  public <T> List<T> measureUnder(
      TextureGrid other,
      int[] otherCells,
      List<Measure> measures,
      int tilePx,
      Work work,
      Function<double[], T> digest) {
    int[] under =
        Arrays.stream(otherCells).map(cell -> cellAt(other.xUm(cell), other.yUm(cell))).toArray();
    BitSet cells = new BitSet();
    Arrays.stream(under).forEach(cells::set);
    List<T> ofCell = new ArrayList<>(Collections.nCopies(cells.length(), null));
    measure(cells, measures, tilePx, work, digest, (value, cell) -> ofCell.set(cell, value));
    return Arrays.stream(under).mapToObj(ofCell::get).toList();
  }

  private int cellAt(double xUm, double yUm) {
    return Math.min(rows() - 1, (int) (yUm / cellSize().y())) * columns()
        + Math.min(columns() - 1, (int) (xUm / cellSize().x()));
  }

  /** A rectangle of cells, as {@code [measure][cell of the rectangle]}. Safe on any thread. */
  public float[][] measure(Tile cells, List<Measure> measures) {
    int step = window.step();
    RgbImage pixels =
        view.read(
            new Tile(
                    cells.x() * step, cells.y() * step, cells.width() * step, cells.height() * step)
                .grown(window.margin()));
    Map<Dye, GreyImage> planes = new EnumMap<>(Dye.class);
    Map<Measure.Source, float[][]> done = new HashMap<>();
    float[][] values = new float[measures.size()][];
    for (int m = 0; m < values.length; m++) {
      Measure.Source source = measures.get(m).source();
      GreyImage plane = planes.computeIfAbsent(source.dye(), dye -> plane(dyes, pixels, dye));
      values[m] =
          done.computeIfAbsent(source, each -> window.slide(each.family(), plane))[
              measures.get(m).index()];
    }
    return values;
  }

  /** One dye, normalised, in whole numbers from 0 to 255. */
  static GreyImage plane(Deconvolution dyes, RgbImage pixels, Dye dye) {
    GreyImage plane = dyes.normalised(pixels, dye, STRONG);
    float[] values = plane.values();
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) Math.min(255, (int) (values[i] + 0.5f));
    }
    return plane;
  }
}
