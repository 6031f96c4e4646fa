package org.morphogene.histology.synthetic;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.morphogene.histology.nuclei.NucleusClass;

/** An ellipse in µm, with the haematoxylin optical density that fills it. */
record DrawnNucleus(
    double x,
    double y,
    NucleusClass type,
    double longRadius,
    double shortRadius,
    double angle,
    double density) {

  private static final double UM2_PER_TRY = 14;

  /** No two nuclei touch from further apart than this. */
  private static final double BIN_UM = 16;

  /** Tries random places, and keeps the nuclei that touch no earlier one. */
  static List<DrawnNucleus> scatter(
      Anatomy anatomy, double width, double height, double infiltration, SplittableRandom random) {
    int columns = (int) (width / BIN_UM) + 3;
    List<List<DrawnNucleus>> bins = new ArrayList<>();
    for (int i = 0; i < columns * ((int) (height / BIN_UM) + 3); i++) {
      bins.add(new ArrayList<>());
    }
    for (long i = 0; i < width * height / UM2_PER_TRY; i++) {
      double x = random.nextDouble(width);
      double y = random.nextDouble(height);
      double relief = anatomy.relief(x, y);
      if (anatomy.section(x, y) < 1 || Anatomy.lumen(relief + 0.025) > 0) {
        continue;
      }
      double lymphocytes = infiltration * (0.03 + 0.97 * anatomy.infiltrate(x, y));
      double chance = random.nextDouble();
      DrawnNucleus nucleus;
      if (Anatomy.epithelium(relief - 0.015) > 0.5) {
        nucleus = chance < 0.02 * lymphocytes ? lymphocyte(x, y, random) : tumour(x, y, random);
      } else if (chance < lymphocytes) {
        nucleus = lymphocyte(x, y, random);
      } else if (chance > 0.982 && Anatomy.epithelium(relief + 0.02) == 0) {
        nucleus = fibroblast(x, y, anatomy.fibreAngle(x, y), random);
      } else {
        continue;
      }
      int bin = ((int) (y / BIN_UM) + 1) * columns + (int) (x / BIN_UM) + 1;
      if (!nucleus.touchesAny(bins, bin, columns)) {
        bins.get(bin).add(nucleus);
      }
    }
    return bins.stream().flatMap(List::stream).toList();
  }

  private static DrawnNucleus lymphocyte(double x, double y, SplittableRandom random) {
    double radius = random.nextDouble(2.2, 2.8);
    return new DrawnNucleus(
        x,
        y,
        NucleusClass.LYMPHOCYTE,
        radius * random.nextDouble(1, 1.15),
        radius,
        random.nextDouble(Math.PI),
        random.nextDouble(1.25, 1.55));
  }

  private static DrawnNucleus tumour(double x, double y, SplittableRandom random) {
    double radius = random.nextDouble(3.1, 4.4);
    return new DrawnNucleus(
        x,
        y,
        NucleusClass.EPITHELIAL,
        radius * random.nextDouble(1.05, 1.45),
        radius,
        random.nextDouble(Math.PI),
        random.nextDouble(0.62, 0.85));
  }

  private static DrawnNucleus fibroblast(
      double x, double y, double angle, SplittableRandom random) {
    return new DrawnNucleus(
        x,
        y,
        NucleusClass.STROMAL,
        random.nextDouble(4.5, 7),
        random.nextDouble(1.4, 2),
        angle,
        random.nextDouble(0.75, 1));
  }

  private boolean touchesAny(List<List<DrawnNucleus>> bins, int bin, int columns) {
    for (int near = 0; near < 9; near++) {
      for (DrawnNucleus other : bins.get(bin + (near / 3 - 1) * columns + near % 3 - 1)) {
        double dx = x - other.x;
        double dy = y - other.y;
        double reach = longRadius + other.longRadius + 0.4;
        if (dx * dx + dy * dy < reach * reach) {
          return true;
        }
      }
    }
    return false;
  }
}
