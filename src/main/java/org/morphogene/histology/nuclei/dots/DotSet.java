package org.morphogene.histology.nuclei.dots;

import java.awt.Shape;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.morphogene.histology.nuclei.Dot;

/**
 * The dots of one image.
 *
 * @param region in pixels, where every nucleus was marked; null for the whole image
 */
public record DotSet(List<Dot> dots, @Nullable Shape region) {

  public boolean covers(double x, double y) {
    return region == null || region.contains(x, y);
  }

  /** The same dots with another region, if one is given. */
  public DotSet within(@Nullable Shape other) {
    return other == null ? this : new DotSet(dots, other);
  }
}
