package org.morphogene.command.image;

import ij.ImagePlus;
import ij.gui.Roi;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.morphogene.command.Run;
import org.morphogene.histology.nuclei.Nucleus;
import org.morphogene.histology.nuclei.NucleusClass;
import org.morphogene.report.image.NucleusStyle;
import org.morphogene.slide.PixelSize;
import org.morphogene.slide.SlideView;

/**
 * What Fiji shows of one image's nuclei: their table, and their outlines by class on the open image
 * or on an overview of the file. Where there is nothing to draw on, it keeps nothing.
 */
final class NucleiView implements Consumer<Nucleus> {
  /** Beyond this, overlays would fill the memory and freeze the window. */
  static final int MOST_NUCLEI = 400_000;

  private final Map<NucleusClass, OverlayLayer> layers = new EnumMap<>(NucleusClass.class);
  private final ImageJob job;
  private final Run run;
  private final boolean opensWindows;
  private final SlideView overview;
  private int count;

  NucleiView(ImageJob job, Run run, List<Path> input) {
    this.job = job;
    this.run = run;
    opensWindows = SlideWindows.areWanted(run.display(), input);
    overview = SlideWindows.overview(job.slide());
  }

  boolean opensWindows() {
    return opensWindows;
  }

  @Override
  public void accept(Nucleus nucleus) {
    if ((job.image() == null && !opensWindows) || ++count > MOST_NUCLEI) {
      layers.clear();
      return;
    }
    layers
        .computeIfAbsent(nucleus.type(), this::layer)
        .addOutline(NucleusStyle.outlineUm(nucleus), nucleus.xUm(), nucleus.yUm());
  }

  /** Replaces the outlines of an earlier run, and nothing else. */
  void show() throws IOException {
    if (count > MOST_NUCLEI) {
      run.note(count + " nuclei are too many to draw in Fiji; open a region to see outlines.");
    }
    List<Roi> items = new ArrayList<>();
    // Lymphocytes go last, so that they stay visible when zoomed out.
    layers.values().forEach(layer -> items.addAll(0, layer.takeItems()));
    if (opensWindows) {
      run.display().table("nuclei", job.folder().resolve(DetectionCommand.NUCLEI_FILE));
    }
    ImagePlus open = job.image();
    if (open != null) {
      run.display().overlay(open, "nuclei", items);
    } else if (opensWindows) {
      ImagePlus image = SlideWindows.image(job.name() + " nuclei", overview);
      run.display().overlay(image, "nuclei", items);
      run.display().window("nuclei", image);
    }
  }

  private OverlayLayer layer(NucleusClass type) {
    PixelSize pixel = job.image() == null ? overview.pixelSize() : job.slide().pixelSize();
    return new OverlayLayer(type.label(), NucleusStyle.colour(type), pixel);
  }
}
