package org.morphogene.histology.nuclei;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.morphogene.core.InputException;
import org.morphogene.core.Work;
import org.morphogene.slide.Slide;
import org.morphogene.slide.SlideView;
import org.morphogene.slide.Tile;
import org.morphogene.slide.TissueMask;

/**
 * Runs a model over the tissue of a slide. Candidates come tile by tile and are decided in bands
 * that are fixed on the slide, so the result is the same for any tiles and threads, and only a few
 * bands are ever in memory.
 */
public final class NucleusFinder {
  /** A 5x scan, where a lymphocyte is three pixels wide. */
  private static final double COARSEST_UM = 2.1;

  private static final double BAND_UM = 512;

  private static final Comparator<Candidate> READING_ORDER =
      Comparator.comparingDouble(Candidate::yUm)
          .thenComparingDouble(Candidate::xUm)
          .thenComparingDouble(candidate -> candidate.measurements()[NucleusMeasurements.AREA]);

  private record Found(Tile tile, List<Candidate> candidates) {}

  private final NucleusModel model;
  private final Consumer<Nucleus> sink;
  private final List<Candidate> waiting = new ArrayList<>();
  private double bandTop;

  private NucleusFinder(NucleusModel model, Consumer<Nucleus> sink) {
    this.model = model;
    this.sink = sink;
  }

  /** Hands each nucleus to {@code sink} on the calling thread, from the top of the slide down. */
  public static void find(
      Slide slide,
      TissueMask tissue,
      NucleusModel model,
      int tileSize,
      Work work,
      Consumer<Nucleus> sink) {
    if (Math.max(slide.pixelSize().x(), slide.pixelSize().y()) > COARSEST_UM) {
      throw new InputException(
          "Nuclei cannot be told apart in pixels of over 2.1 µm; use a scan at 10x or more, or correct the pixel size.");
    }
    SlideView view = slide.view(NucleusModel.UM_PER_PX);
    List<Tile> tiles =
        view.tiles(tileSize).stream()
            .filter(tile -> tissue.touches(view.boundsUm(tile.grown(Patch.STRAY))))
            .toList();
    NucleusFinder finder = new NucleusFinder(model, sink);
    work.stream(
        "Finding nuclei",
        tiles.size(),
        index -> {
          Tile tile = tiles.get(index);
          List<Candidate> all = model.detect(Patch.read(view, tile, model.margin()));
          return new Found(
              tile, all.stream().filter(c -> tissue.isTissue(c.xUm(), c.yUm())).toList());
        },
        found -> {
          finder.decideAbove(view.boundsUm(found.tile().grown(Patch.STRAY)).getMinY());
          finder.waiting.addAll(found.candidates());
        });
    while (!finder.waiting.isEmpty()) {
      work.checkCancelled();
      finder.decideBand();
    }
  }

  /** Decides the bands that no candidate still to come, at or below {@code yUm}, can change. */
  private void decideAbove(double yUm) {
    while (bandTop + BAND_UM + model.neighbourhoodUm() <= yUm) {
      decideBand();
    }
  }

  private void decideBand() {
    double bandBottom = bandTop + BAND_UM;
    double reach = model.neighbourhoodUm();
    List<Candidate> near =
        waiting.stream().filter(c -> c.yUm() < bandBottom + reach).sorted(READING_ORDER).toList();
    if (!near.isEmpty()) {
      model.decide(near).stream()
          .filter(nucleus -> nucleus.yUm() >= bandTop && nucleus.yUm() < bandBottom)
          .forEachOrdered(sink);
    }
    waiting.removeIf(candidate -> candidate.yUm() < bandBottom - reach);
    bandTop = bandBottom;
  }
}
