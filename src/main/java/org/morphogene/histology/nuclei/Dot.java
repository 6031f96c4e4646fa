package org.morphogene.histology.nuclei;

import org.jspecify.annotations.Nullable;

/**
 * A marked nucleus, in ImageJ's pixel coordinates at the image's full resolution.
 *
 * @param type null if it was given no class, which says less than {@link NucleusClass#OTHER}
 * @param areaPx NaN unless it was outlined
 */
public record Dot(double x, double y, @Nullable NucleusClass type, double areaPx) {
  public Dot(double x, double y, @Nullable NucleusClass type) {
    this(x, y, type, Double.NaN);
  }
}
