package org.morphogene.report.image;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import org.morphogene.histology.architecture.DensityMap;
import org.morphogene.report.Palette;

/** The colours of lymphocyte density. They are the same on every slide, so maps can be compared. */
public final class DensityScale {
  /** Per mm²; about a lymphoid aggregate. */
  public static final int TOP = 10_000;

  /** Evenly spaced in colour. */
  public static final List<Integer> TICKS = List.of(0, 400, 1600, 3600, 6400, TOP);

  private DensityScale() {}

  /** Follows the square root, which keeps sparse infiltrates visible. */
  public static Color colour(double perMm2) {
    return Palette.viridis(Math.sqrt(perMm2 / TOP));
  }

  /** Covers the tissue of a scene with the map, and adds the key. */
  static Scene paint(DensityMap map, Scene scene) {
    BufferedImage image = new BufferedImage(map.columns(), map.rows(), BufferedImage.TYPE_INT_ARGB);
    for (int i = 0; i < map.perMm2().length; i++) {
      if (!Float.isNaN(map.perMm2()[i])) {
        image.setRGB(i % map.columns(), i / map.columns(), colour(map.perMm2()[i]).getRGB());
      }
    }
    return scene
        .show(
            image,
            new Rectangle2D.Double(0, 0, map.columns() * map.cellUm(), map.rows() * map.cellUm()))
        .key(DensityScale::colour, TICKS, "per mm²");
  }
}
