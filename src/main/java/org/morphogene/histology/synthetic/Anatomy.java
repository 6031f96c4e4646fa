package org.morphogene.histology.synthetic;

import java.util.SplittableRandom;

/** Where the tumour nests, lumens, fibres, infiltrates and glass lie. Positions are in µm. */
final class Anatomy {
  private static final double NEST_EDGE = 0.56;
  private static final double LUMEN_EDGE = 0.79;

  private final Noise nests;
  private final Noise fibres;
  private final Noise infiltrates;
  private final Noise shore;
  private final double widthUm;
  private final double heightUm;
  private final boolean glass;

  Anatomy(double widthUm, double heightUm, boolean glass, SplittableRandom random) {
    this.widthUm = widthUm;
    this.heightUm = heightUm;
    this.glass = glass;
    nests = new Noise(random.nextLong());
    fibres = new Noise(random.nextLong());
    infiltrates = new Noise(random.nextLong());
    shore = new Noise(random.nextLong());
  }

  /** Nests are this surface's hills, and fibres follow its contours. */
  double relief(double x, double y) {
    return nests.rough(x / 105, y / 105);
  }

  static double epithelium(double relief) {
    return Noise.step(NEST_EDGE - 0.008, NEST_EDGE + 0.008, relief);
  }

  static double lumen(double relief) {
    return Noise.step(LUMEN_EDGE - 0.006, LUMEN_EDGE + 0.006, relief);
  }

  /** 1 on the section and 0 on the glass around it. */
  double section(double x, double y) {
    if (!glass) {
      return 1;
    }
    double dx = 2 * x / widthUm - 1;
    double dy = 2 * y / heightUm - 1;
    double bays = 0.3 * shore.rough(2.5 * dx, 2.5 * dy);
    double insideUm =
        (0.75 + bays - Math.sqrt(dx * dx + dy * dy)) * Math.min(widthUm, heightUm) / 2;
    return Noise.step(0, 1.5, insideUm);
  }

  /** The thickness of collagen, from 0 to 1. */
  double collagen(double x, double y, double relief) {
    double across = 75 * relief + 2.5 * fibres.at(x / 13, y / 13);
    return 0.55 * fibres.at(across, (x + y) / 45) + 0.45 * fibres.at(2.7 * across, (x - y) / 14);
  }

  /** The direction of the fibres, in radians. */
  double fibreAngle(double x, double y) {
    double here = relief(x, y);
    return StrictMath.atan2(relief(x + 1, y) - here, here - relief(x, y + 1));
  }

  /** How strongly lymphocytes gather here, from 0 to 1. */
  double infiltrate(double x, double y) {
    return Noise.step(0.42, 0.68, infiltrates.rough(x / 170, y / 170));
  }
}
