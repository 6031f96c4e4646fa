package org.morphogene.command.image;

import ij.gui.Roi;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.morphogene.histology.nuclei.Nucleus;
import org.morphogene.histology.nuclei.NucleusClass;
import org.morphogene.report.image.NucleusStyle;
import org.morphogene.slide.PixelSize;

/** The outlines of nuclei as overlay items, coloured by class, for an image with these pixels. */
final class NucleusLayers {
  private final Map<NucleusClass, OverlayLayer> layers = new EnumMap<>(NucleusClass.class);
  private final PixelSize pixel;

  NucleusLayers(PixelSize pixel) {
    this.pixel = pixel;
  }

  void add(Nucleus nucleus) {
    layers
        .computeIfAbsent(
            nucleus.type(),
            type -> new OverlayLayer(type.label(), NucleusStyle.colour(type), pixel))
        .addOutline(NucleusStyle.outlineUm(nucleus), nucleus.xUm(), nucleus.yUm());
  }

  void clear() {
    layers.clear();
  }

  List<Roi> takeItems() {
    List<Roi> items = new ArrayList<>();
    // Lymphocytes go last, so that they stay visible when zoomed out.
    layers.values().forEach(layer -> items.addAll(0, layer.takeItems()));
    return items;
  }
}
