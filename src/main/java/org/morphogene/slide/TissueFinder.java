package org.morphogene.slide;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.morphogene.core.InputException;
import org.morphogene.core.Work;

/**
 * Tells tissue from glass by colour, not darkness: shadows, dust and padding dim the three channels
 * alike, and stain does not. No threshold is fitted to the picture, so one without glass keeps all
 * of its tissue.
 */
final class TissueFinder {
  static final double CELL_UM = 8;

  /** At 4 µm a sample, a lone nucleus or the wall of a fat cell still shows. */
  private static final int SAMPLES = 2;

  private static final int CELLS_PER_TASK = 64;
  private static final int WHITE = 0xffffff;

  /** Least difference between two channels' transmission, relative to glass, that is stain. */
  private static final double STAIN = 0.035;

  /** A cell whose green varies by no more than this is featureless. */
  private static final int FLAT = 6;

  private static final int BLACK = 30;

  private final CellGrid grid;

  /** Per cell, the sample with the least green, which both stains absorb. */
  private final int[] darkest;

  private final boolean[] flat;

  private TissueFinder(CellGrid grid) {
    this.grid = grid;
    darkest = new int[grid.size()];
    flat = new boolean[grid.size()];
  }

  static TissueMask find(Slide slide, Work work) {
    SlideView view = slide.view(Math.max(CELL_UM / SAMPLES, slide.pixelSize().x()));
    PixelSize cell = new PixelSize(view.pixelSize().x() * SAMPLES, view.pixelSize().y() * SAMPLES);
    CellGrid grid = CellGrid.over(slide.widthUm(), slide.heightUm(), cell);
    TissueFinder finder = new TissueFinder(grid);
    List<Tile> tasks =
        new Tile(0, 0, grid.columns(), grid.rows()).split(CELLS_PER_TASK, CELLS_PER_TASK);
    Census census = new Census();
    work.stream("Finding tissue", tasks.size(), i -> finder.scan(view, tasks.get(i)), census::add);
    census.requireBrightField();
    int glass = finder.glassColour();
    BitSet stained = new BitSet();
    for (int i = 0; i < grid.size(); i++) {
      stained.set(i, isStained(finder.darkest[i], glass));
    }
    return new TissueMask(grid, MaskGaps.filled(stained, grid), Map.of());
  }

  private Census scan(SlideView view, Tile cells) {
    RgbImage samples =
        view.read(
            cells.x() * SAMPLES,
            cells.y() * SAMPLES,
            cells.width() * SAMPLES,
            cells.height() * SAMPLES);
    Census census = new Census();
    for (int row = 0; row < cells.height(); row++) {
      for (int column = 0; column < cells.width(); column++) {
        int dark = WHITE;
        int lightest = 0;
        for (int i = 0; i < SAMPLES * SAMPLES; i++) {
          int y = row * SAMPLES + i / SAMPLES;
          int rgb = samples.pixels()[y * samples.width() + column * SAMPLES + i % SAMPLES];
          census.count(rgb);
          lightest = Math.max(lightest, green(rgb));
          if (green(rgb) <= green(dark) && brightest(rgb) > BLACK) {
            dark = rgb;
          }
        }
        int cell = (cells.y() + row) * grid.columns() + cells.x() + column;
        darkest[cell] = dark;
        flat[cell] = lightest - green(dark) <= FLAT;
      }
    }
    return census;
  }

  /** The median of the featureless cells that could be glass, or white if there are few. */
  private int glassColour() {
    int[] candidates =
        IntStream.range(0, darkest.length)
            .filter(i -> flat[i] && couldBeGlass(darkest[i]))
            .map(i -> darkest[i])
            .toArray();
    if (candidates.length <= darkest.length / 100) {
      return WHITE;
    }
    int glass = 0;
    for (int shift : new int[] {0, 8, 16}) {
      int[] channel = Arrays.stream(candidates).map(rgb -> rgb >> shift & 0xff).sorted().toArray();
      glass |= channel[channel.length / 2] << shift;
    }
    return glass;
  }

  /** Bright and at most tinted, but not as pink as pale eosin. Pure white is padding. */
  private static boolean couldBeGlass(int rgb) {
    return dimmest(rgb) >= 140
        && dimmest(rgb) < 254
        && brightest(rgb) - dimmest(rgb) <= 45
        && Math.min(red(rgb), blue(rgb)) - green(rgb) <= 10;
  }

  private static boolean isStained(int rgb, int glass) {
    double red = red(rgb) / (double) red(glass);
    double green = green(rgb) / (double) green(glass);
    double blue = blue(rgb) / (double) blue(glass);
    // Beside tinted glass, the grey at the edge of padding would pass for the opposite tint.
    boolean grey = Math.max(red(rgb), blue(rgb)) - green(rgb) < 4;
    return !grey && green < 1 - STAIN / 2 && Math.max(red, blue) - green >= STAIN;
  }

  private static int red(int rgb) {
    return rgb >> 16;
  }

  private static int green(int rgb) {
    return rgb >> 8 & 0xff;
  }

  private static int blue(int rgb) {
    return rgb & 0xff;
  }

  private static int brightest(int rgb) {
    return Math.max(green(rgb), Math.max(red(rgb), blue(rgb)));
  }

  private static int dimmest(int rgb) {
    return Math.min(green(rgb), Math.min(red(rgb), blue(rgb)));
  }

  /** Counts of samples that show whether this is a bright-field colour picture at all. */
  private static final class Census {
    private long all;
    private long lit;
    private long light;
    private long coloured;
    private final BitSet greys = new BitSet();

    void count(int rgb) {
      all++;
      lit += brightest(rgb) > BLACK ? 1 : 0;
      // Glass, eosin and all but the densest haematoxylin pass both red and blue.
      light += Math.min(red(rgb), blue(rgb)) > 80 ? 1 : 0;
      coloured += red(rgb) != green(rgb) || blue(rgb) != green(rgb) ? 1 : 0;
      greys.set(green(rgb) / 8);
    }

    void add(Census other) {
      all += other.all;
      lit += other.lit;
      light += other.light;
      coloured += other.coloured;
      greys.or(other.greys);
    }

    void requireBrightField() {
      if (coloured == 0 && greys.cardinality() > 8) {
        throw new InputException(RgbConversion.GREY);
      }
      if (light < lit / 4 && light < all / 10) {
        throw new InputException(
            "The image is dark, like fluorescence; use a bright-field scan of an H&E slide.");
      }
    }
  }
}
