package org.morphogene.histology.glands.network;

import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.morphogene.core.Work;
import org.morphogene.histology.glands.Glands;
import org.morphogene.histology.shapes.Blob;
import org.morphogene.histology.shapes.LabelImage;
import org.morphogene.histology.shapes.Rings;
import org.morphogene.slide.PixelSize;
import org.morphogene.slide.Tile;

/**
 * Makes glands of the network's classes. The network sees too little to tell the middle of a wide
 * lumen from glass, so a wide clear space is judged as a whole, by its shore.
 */
final class Assembly {
  /** The classes of pixels; 0 is surely no gland. */
  static final int DOUBTFUL = 1;

  static final int RIM = 2;
  static final int CORE = 3;
  static final int SURE_CORE = 4;

  /** A clear space that is left to the network has no pixel further than this from tissue. */
  static final int SHORE = 24;

  private static final int WIDE_SPACE_PIXELS = 750;
  private static final double LARGEST_LUMEN_UM2 = 4e6;
  private static final double LINED_SHARE = 0.6;

  /** A space with more of its outline on the image's edge is the glass around a section. */
  private static final double MOST_OPEN_SHARE = 0.65;

  private static final double SMALLEST_CORE_UM2 = 300;
  private static final double LEAST_SURE_UM2 = 60;
  private static final int RIM_PIXELS = 7;
  private static final int BLOCK = 512;

  private final LabelImage clear;
  private final PixelSize pixel;
  private final Tile whole;

  /** {@code clear} is 1 where there is no stain. */
  Assembly(LabelImage clear, PixelSize pixel) {
    this.clear = clear;
    this.pixel = pixel;
    whole = new Tile(0, 0, clear.width(), clear.height());
  }

  Glands glands(LabelImage called, Work work) {
    LabelImage classes = withHolesFilled(withSpacesJudged(called));
    LabelImage sure = called.where(type -> type == SURE_CORE);
    List<Blob> cores =
        classes.where(type -> type >= CORE).blobs().stream()
            .filter(core -> areaUm2(core) >= SMALLEST_CORE_UM2)
            .filter(core -> areaUm2(core) * sure.shareIn(core) >= LEAST_SURE_UM2)
            .toList();
    LabelImage numbers = LabelImage.numbered(whole.width(), whole.height(), cores);
    LabelImage grown = new LabelImage(whole.width(), whole.height());
    List<Tile> blocks = whole.split(BLOCK, BLOCK);
    work.stream(
        "Parting glands",
        blocks.size(),
        i -> new Block(blocks.get(i), grow(numbers, classes, blocks.get(i))),
        block -> grown.add(block.tile(), block.numbers()));
    return Glands.of(grown.blobs(), whole.width(), whole.height(), pixel, clear::shareIn);
  }

  private record Block(Tile tile, int[] numbers) {}

  private LabelImage withSpacesJudged(LabelImage classes) {
    List<Blob> lumens = new ArrayList<>();
    List<Blob> others = new ArrayList<>();
    for (Blob space : clear.blobs()) {
      if (space.pixels() >= WIDE_SPACE_PIXELS) {
        (isLumen(space, classes) ? lumens : others).add(space);
      }
    }
    return classes.with(lumens, CORE).with(others, DOUBTFUL);
  }

  private boolean isLumen(Blob space, LabelImage classes) {
    if (areaUm2(space) > LARGEST_LUMEN_UM2) {
      return false;
    }
    double open = 0;
    double shore = 0;
    double lined = 0;
    List<Point2D> ring = Rings.of(space.outline()).get(0);
    Point2D from = ring.get(ring.size() - 1);
    for (Point2D to : ring) {
      double x = (from.getX() + to.getX()) / 2;
      double y = (from.getY() + to.getY()) / 2;
      if (x < 1 || y < 1 || x > whole.width() - 1 || y > whole.height() - 1) {
        open += from.distance(to);
      } else {
        shore += from.distance(to);
        lined += classes.at((int) x, (int) y) >= CORE ? from.distance(to) : 0;
      }
      from = to;
    }
    return lined > LINED_SHARE * shore && open < MOST_OPEN_SHARE * (open + shore);
  }

  /** A hole in a core is a lumen with something in it, unless the network is sure of stroma. */
  private LabelImage withHolesFilled(LabelImage classes) {
    List<Blob> holes =
        classes.where(type -> type >= CORE).holes().stream()
            .filter(hole -> classes.shareIn(hole) > 0.5)
            .toList();
    return classes.with(holes, CORE);
  }

  /** Spreads the cores' numbers over the rims, a pixel at a time. */
  private static int[] grow(LabelImage numbers, LabelImage classes, Tile block) {
    Tile wide = block.grown(RIM_PIXELS + 1);
    int width = wide.width();
    int[] ids = numbers.read(wide);
    int[] types = classes.read(wide);
    int[] rim =
        IntStream.range(width, ids.length - width)
            .filter(i -> ids[i] == 0 && types[i] >= RIM)
            .toArray();
    int[] reached = new int[rim.length];
    for (int step = 0; step < RIM_PIXELS; step++) {
      for (int n = 0; n < rim.length; n++) {
        int i = rim[n];
        if (reached[n] == 0) {
          reached[n] =
              Math.max(Math.max(ids[i - 1], ids[i + 1]), Math.max(ids[i - width], ids[i + width]));
        }
      }
      for (int n = 0; n < rim.length; n++) {
        ids[rim[n]] = reached[n];
      }
    }
    int[] inner = new int[block.width() * block.height()];
    for (int y = 0; y < block.height(); y++) {
      int from = (y + RIM_PIXELS + 1) * width + RIM_PIXELS + 1;
      System.arraycopy(ids, from, inner, y * block.width(), block.width());
    }
    return inner;
  }

  private double areaUm2(Blob blob) {
    return blob.pixels() * pixel.x() * pixel.y();
  }
}
