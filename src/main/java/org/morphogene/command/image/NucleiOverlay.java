package org.morphogene.command.image;

import ij.ImagePlus;
import ij.gui.Roi;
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

/** Gathers the outlines of nuclei as they are found, to draw them by class on an image in Fiji. */
final class NucleiOverlay implements Consumer<Nucleus> {
  /** Beyond this, overlays would fill the memory and freeze the window. */
  static final int MOST_NUCLEI = 400_000;

  private final Map<NucleusClass, OverlayLayer> layers = new EnumMap<>(NucleusClass.class);
  private final PixelSize pixel;
  private int count;

  /** For an image of the whole slide with pixels of this size. */
  NucleiOverlay(PixelSize pixel) {
    this.pixel = pixel;
  }

  @Override
  public void accept(Nucleus nucleus) {
    if (++count > MOST_NUCLEI) {
      layers.clear();
      return;
    }
    layers
        .computeIfAbsent(
            nucleus.type(), type -> new OverlayLayer(type.label(), NucleusStyle.colour(type), pixel))
        .addOutline(NucleusStyle.outlineUm(nucleus), nucleus.xUm(), nucleus.yUm());
  }

  /** Replaces the outlines of an earlier run, and nothing else. */
  void drawOn(ImagePlus image, Run run) {
    if (count > MOST_NUCLEI) {
      run.note(count + " nuclei are too many to draw in Fiji; select a smaller region to see them.");
    }
    List<Roi> items = new ArrayList<>();
    // Lymphocytes go last, so that they stay visible when zoomed out.
    layers.values().forEach(layer -> items.addAll(0, layer.takeItems()));
    run.display().overlay(image, "nuclei", items);
  }
}
