package org.morphogene.histology.biopsy;

import java.util.List;
import org.morphogene.histology.stain.Stains;
import org.morphogene.histology.texture.TextureGrid;
import org.morphogene.histology.texture.Window;
import org.morphogene.slide.Slide;

/**
 * One resolution at which tissue is judged.
 *
 * @param gate the share of the threshold that a probability must have reached to be judged here
 */
public record Scale(int umPerPx, Window window, double gate) {
  /** Two for the arrangement of glands and one for nuclei. All have cells of 16 µm. */
  static final List<Scale> STANDARD =
      List.of(
          new Scale(8, new Window(2, 11), 0),
          new Scale(4, new Window(4, 7), 0.2),
          new Scale(1, new Window(16, 3), 0.5));

  public Scale {
    if (umPerPx < 1 || umPerPx > 64 || umPerPx * window.step() < 8 || !(gate >= 0 && gate <= 1)) {
      throw new IllegalArgumentException("a scale is out of range");
    }
  }

  TextureGrid grid(Slide slide, Stains stains) {
    return new TextureGrid(slide.view(umPerPx), stains, window);
  }
}
