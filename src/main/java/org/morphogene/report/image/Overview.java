package org.morphogene.report.image;

import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import org.morphogene.histology.architecture.DensityMap;
import org.morphogene.slide.Slide;

/** A whole slide to fit a screen, plain and under its density map, with a key below it. */
public record Overview(BufferedImage tissue, BufferedImage density, double umPerPx) {
  private static final int WIDTH = 640;

  public static Overview of(Slide slide, DensityMap map) {
    Scene scene =
        Scene.of(slide, new Rectangle2D.Double(0, 0, slide.widthUm(), slide.heightUm()), WIDTH);
    return new Overview(
        scene.image(), DensityScale.paint(map, scene.copy().veil()).image(), scene.umPerPx());
  }
}
