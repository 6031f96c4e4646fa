package org.morphogene.histology.glands.cancer;

import org.morphogene.histology.shapes.Geometry;

/** What a lumen can be judged by, each on a scale on which it is roughly normal. */
public enum Trait {
  AREA,
  CIRCULARITY,
  ELONGATION,
  /** The distance to the nearest other lumen. */
  SPACING;

  double of(Geometry lumen, double nearestUm) {
    return switch (this) {
      case AREA -> StrictMath.log(lumen.area());
      case CIRCULARITY -> lumen.circularity();
      case ELONGATION -> StrictMath.log(lumen.majorAxis() / lumen.minorAxis());
      case SPACING -> StrictMath.log1p(nearestUm);
    };
  }
}
