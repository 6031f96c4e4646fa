package org.morphogene.histology.texture;

import java.util.List;
import org.morphogene.core.Feature;
import org.morphogene.histology.regions.GreyImage;

/** Measures that all follow from one tally over a window. */
interface Family {
  /** How far a pixel's marks may look. Marks nearer than this to the image's edge are not used. */
  int REACH = 10;

  List<Feature> features();

  /** The length of a tally. */
  int counters();

  /** The marks of an image of whole numbers from 0 to 255. */
  Marks mark(GreyImage image);

  /** Writes a value for each feature, given the tally of a window of so many pixels. */
  void measure(int[] tally, int pixels, double[] values);
}
