package org.morphogene.histology.glands.cancer;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.morphogene.histology.shapes.Blob;
import org.morphogene.histology.shapes.Geometry;
import org.morphogene.histology.shapes.LabelImage;
import org.morphogene.slide.PixelSize;
import org.morphogene.slide.Slide;
import org.morphogene.slide.Tile;
import org.morphogene.slide.TissueMask;

/**
 * Shares the tissue near lumens out among them, each point to the lumen whose rim is nearest. A
 * region of cancer is the joined territory of malignant lumens.
 */
public final class Territories {
  public static final PixelSize CELL = PixelSize.square(16);

  private static final double REACH_UM = 120;
  private static final int FEWEST_LUMENS = 3;

  /** A gap of up to 0.025 mm² between malignant lumens' territories is closed. */
  private static final int LARGEST_CHINK_CELLS = 100;

  private static final int BAND_CELLS = 256;

  private final LabelImage owners;
  private final double[] scores;

  /** There is a score for each lumen. */
  public Territories(List<Geometry> lumens, double[] scores, Slide slide, TissueMask tissue) {
    this.scores = scores;
    int width = (int) Math.max(1, Math.round(slide.widthUm() / CELL.x()));
    int height = (int) Math.max(1, Math.round(slide.heightUm() / CELL.y()));
    owners = new LabelImage(width, height);
    for (Tile band : new Tile(0, 0, width, height).split(width, BAND_CELLS)) {
      owners.add(band, owners(lumens, tissue, band));
    }
  }

  private static int[] owners(List<Geometry> lumens, TissueMask tissue, Tile band) {
    int[] owners = new int[band.width() * band.height()];
    double[] nearest = new double[owners.length];
    Arrays.fill(nearest, REACH_UM / CELL.x());
    for (int i = 0; i < lumens.size(); i++) {
      double centreX = lumens.get(i).x() / CELL.x() - 0.5;
      double centreY = lumens.get(i).y() / CELL.y() - 0.5 - band.y();
      double radius = Math.sqrt(lumens.get(i).area() / Math.PI) / CELL.x();
      double reach = radius + REACH_UM / CELL.x();
      for (int y = (int) Math.max(0, centreY - reach);
          y < Math.min(band.height(), centreY + reach);
          y++) {
        for (int x = (int) Math.max(0, centreX - reach);
            x < Math.min(band.width(), centreX + reach);
            x++) {
          double away =
              Math.sqrt((x - centreX) * (x - centreX) + (y - centreY) * (y - centreY)) - radius;
          int at = y * band.width() + x;
          if (away < nearest[at]
              && (away < 1
                  || tissue.isTissue((x + 0.5) * CELL.x(), (band.y() + y + 0.5) * CELL.y()))) {
            nearest[at] = away;
            owners[at] = i + 1;
          }
        }
      }
    }
    return owners;
  }

  /** On the grid of {@link #CELL}s. A lumen or two make no region. */
  public List<Blob> regions(double threshold) {
    LabelImage cancer = owners.where(owner -> owner > 0 && scores[owner - 1] >= threshold);
    List<Blob> chinks =
        cancer.holes().stream()
            .filter(hole -> hole.pixels() <= LARGEST_CHINK_CELLS && owners.shareIn(hole) == 0)
            .toList();
    return cancer.with(chinks, 1).blobs().stream()
        .filter(region -> cells(region).distinct().limit(FEWEST_LUMENS).count() == FEWEST_LUMENS)
        .toList();
  }

  public double meanScore(Blob region) {
    return cells(region).mapToDouble(owner -> scores[owner - 1]).average().orElseThrow();
  }

  private IntStream cells(Blob region) {
    IntStream.Builder all = IntStream.builder();
    region.forEachRun(
        (y, from, to) -> Arrays.stream(owners.read(new Tile(from, y, to - from, 1))).forEach(all));
    return all.build().filter(owner -> owner > 0);
  }
}
