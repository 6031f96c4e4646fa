package org.morphogene.report.image;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.morphogene.core.InputException;
import org.morphogene.core.Work;
import org.morphogene.histology.stain.Stains;
import org.morphogene.histology.texture.Measure;
import org.morphogene.histology.texture.TextureGrid;
import org.morphogene.histology.texture.Window;
import org.morphogene.slide.SlideView;
import org.morphogene.slide.Tile;
import org.morphogene.slide.TissueMask;
import org.morphogene.table.Decimals;

/** Writes a measure's value around every pixel of a view as an image; NaN outside the tissue. */
public final class TextureMaps {
  /** Fewer would spend most of the time on the windows' margins. */
  private static final int FEWEST_ROWS = 96;

  private final SlideView view;
  private final TissueMask tissue;
  private final TextureGrid grid;
  private final int tilePx;

  public TextureMaps(SlideView view, TissueMask tissue, Stains stains, int windowPx, int tilePx) {
    double excess = Raster.of(view).pixels() / Raster.MOST_PIXELS;
    if (excess > 1) {
      throw new InputException(
          "A map would have over 100 million pixels; choose a map scale of %s µm or more."
              .formatted(
                  Decimals.shortest(Math.ceil(1.07 * view.pixelSize().x() * Math.sqrt(excess)))));
    }
    this.view = view;
    this.tissue = tissue;
    this.grid = new TextureGrid(view, stains, new Window(1, windowPx));
    this.tilePx = tilePx;
  }

  public static Path file(Path folder, Measure measure) {
    return folder.resolve(measure.key() + ".tif");
  }

  public void write(Path folder, List<Measure> measures, Work work) {
    Raster raster = Raster.of(view);
    List<Tile> strips = raster.strips(FEWEST_ROWS);
    for (List<Measure> family : Measure.byFamily(measures)) {
      List<StripTiff> files = new ArrayList<>();
      try {
        for (Measure measure : family) {
          files.add(new StripTiff(file(folder, measure), raster, StripTiff.Samples.FLOAT, strips));
        }
        for (int s = 0; s < strips.size(); s++) {
          Work quiet = work.quiet(work.threads());
          float[][] values = measure(strips.get(s), family, quiet);
          List<byte[]> packed =
              quiet.map("", values.length, m -> StripTiff.packed(StripTiff.bytes(values[m])));
          for (int m = 0; m < values.length; m++) {
            files.get(m).add(packed.get(m));
          }
          work.progress("Mapping " + family.get(0).key(), s + 1L, strips.size());
        }
      } finally {
        files.forEach(StripTiff::close);
      }
    }
  }

  private float[][] measure(Tile strip, List<Measure> measures, Work work) {
    record Part(Tile tile, float[][] values) {}
    float[][] values = new float[measures.size()][strip.width() * strip.height()];
    Arrays.stream(values).forEach(map -> Arrays.fill(map, Float.NaN));
    List<Tile> tiles =
        strip.split(tilePx, Math.min(tilePx, 2 * FEWEST_ROWS)).stream()
            .filter(tile -> tissue.touches(view.boundsUm(tile)))
            .toList();
    work.stream(
        "",
        tiles.size(),
        i -> new Part(tiles.get(i), grid.measure(tiles.get(i), measures)),
        part -> {
          Tile tile = part.tile();
          for (int i = 0; i < tile.width() * tile.height(); i++) {
            int x = tile.x() + i % tile.width();
            int y = tile.y() + i / tile.width();
            if (grid.isIn(tissue, y * strip.width() + x)) {
              for (int m = 0; m < values.length; m++) {
                values[m][(y - strip.y()) * strip.width() + x] = part.values()[m][i];
              }
            }
          }
        });
    return values;
  }
}
