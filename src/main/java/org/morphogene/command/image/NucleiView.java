package org.morphogene.command.image;

import ij.ImagePlus;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.morphogene.command.Run;
import org.morphogene.histology.nuclei.Nucleus;
import org.morphogene.slide.SlideView;

/**
 * What Fiji shows of one image's nuclei: their table, and their outlines by class on the open
 * image, on an overview of the file or, for a large slide, in a {@link SlideBrowser}. Where there
 * is nothing to draw on, it keeps nothing.
 */
final class NucleiView implements Consumer<Nucleus> {
  /** Beyond this, overlays would fill the memory and freeze the window. */
  static final int MOST_NUCLEI = 400_000;

  /** On an overview that had to be made coarser than this, nuclei cannot be judged. */
  private static final double COARSEST_UM = 1.05;

  private final ImageJob job;
  private final Run run;
  private final boolean opensWindows;
  private final SlideView overview;
  private final NucleusLayers layers;
  private final @Nullable SlideBrowser browser;
  private int count;

  NucleiView(ImageJob job, Run run, List<Path> input) throws IOException {
    this.job = job;
    this.run = run;
    opensWindows = SlideWindows.areWanted(run.display(), input);
    overview = SlideWindows.overview(job.slide());
    layers =
        new NucleusLayers(job.image() == null ? overview.pixelSize() : job.slide().pixelSize());
    boolean large = overview.pixelSize().x() > Math.max(COARSEST_UM, job.slide().pixelSize().x());
    browser =
        large && opensWindows && job.image() == null
            ? new SlideBrowser(input.get(0), job, run)
            : null;
  }

  /** Whether windows with the detail of single nuclei are opened. */
  boolean showsDetail() {
    return opensWindows && browser == null;
  }

  boolean opensWindows() {
    return opensWindows;
  }

  @Override
  public void accept(Nucleus nucleus) {
    if (browser != null) {
      browser.add(nucleus);
    } else if ((job.image() == null && !opensWindows) || ++count > MOST_NUCLEI) {
      layers.clear();
    } else {
      layers.add(nucleus);
    }
  }

  /** Replaces the outlines of an earlier run, and nothing else. */
  void show() throws IOException {
    if (count > MOST_NUCLEI) {
      run.note(count + " nuclei are too many to draw in Fiji; select a region to see outlines.");
    }
    if (opensWindows) {
      run.display().table("nuclei", job.folder().resolve(DetectionCommand.NUCLEI_FILE));
    }
    ImagePlus open = job.image();
    if (open != null) {
      run.display().overlay(open, "nuclei", layers.takeItems());
    } else if (browser != null) {
      browser.show(job);
      run.note("Double-click the overview to open a field with its nuclei.");
    } else if (opensWindows) {
      ImagePlus image = SlideWindows.image(job.name() + " nuclei", overview);
      run.display().overlay(image, "nuclei", layers.takeItems());
      run.display().window("nuclei", image);
    }
  }
}
