package org.morphogene.histology.biopsy;

import java.util.List;
import org.morphogene.histology.stain.Stains;
import org.morphogene.histology.texture.TextureGrid;
import org.morphogene.histology.texture.Window;
import org.morphogene.slide.Slide;

/**
 * One resolution, and the tissue that is judged at it: that whose log-odds so far are near enough
 * to the threshold's for the call to be in doubt.
 */
public record Scale(int umPerPx, Window window, double mostBelow, double mostAbove) {
  /** Further than log-odds ever lie from a threshold. */
  public static final double ANY = 100;

  /** Two for the arrangement of glands and one for nuclei. Their cells are 32, 16 and 16 µm. */
  static final List<Scale> STANDARD =
      List.of(
          new Scale(8, new Window(4, 5), ANY, ANY),
          new Scale(4, new Window(4, 7), 1.1, ANY),
          new Scale(1, new Window(16, 3), 0.4, 1.5));

  public Scale {
    if (umPerPx < 1 || umPerPx > 64 || umPerPx * window.step() < 8) {
      throw new IllegalArgumentException("a scale is out of range");
    }
  }

  TextureGrid grid(Slide slide, Stains stains) {
    return new TextureGrid(slide.view(umPerPx), stains, window);
  }

  boolean judges(double aboveThreshold) {
    return -aboveThreshold <= mostBelow && aboveThreshold <= mostAbove;
  }
}
