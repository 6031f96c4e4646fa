package org.morphogene.slide;

import static org.morphogene.slide.Rgb.blue;
import static org.morphogene.slide.Rgb.brightest;
import static org.morphogene.slide.Rgb.green;
import static org.morphogene.slide.Rgb.red;

import java.util.BitSet;
import org.morphogene.core.InputException;

/** Counts of samples that show whether this is a bright-field colour picture at all. */
final class Census {
  private long all;
  private long lit;
  private long light;
  private long coloured;
  private final BitSet greys = new BitSet();

  void count(int rgb) {
    all++;
    lit += brightest(rgb) > TissueFinder.BLACK ? 1 : 0;
    // Glass, eosin and all but the densest haematoxylin pass both red and blue.
    light += Math.min(red(rgb), blue(rgb)) > 80 ? 1 : 0;
    coloured += red(rgb) != green(rgb) || blue(rgb) != green(rgb) ? 1 : 0;
    greys.set(green(rgb) / 8);
  }

  void add(Census other) {
    all += other.all;
    lit += other.lit;
    light += other.light;
    coloured += other.coloured;
    greys.or(other.greys);
  }

  void requireBrightField() {
    if (coloured == 0 && greys.cardinality() > 8) {
      throw new InputException(RgbConversion.GREY);
    }
    if (light < lit / 4 && light < all / 10) {
      throw new InputException(
          "The image is dark, like fluorescence; use a bright-field scan of an H&E slide.");
    }
  }
}
