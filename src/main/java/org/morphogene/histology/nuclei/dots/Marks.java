package org.morphogene.histology.nuclei.dots;

import java.awt.Shape;
import java.awt.geom.Area;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.morphogene.histology.nuclei.Dot;
import org.morphogene.histology.nuclei.NucleusClass;
import org.morphogene.slide.Moments;
import org.morphogene.slide.PixelSize;

/** Gathers what was drawn on an image: points, outlines of nuclei, and frames around them. */
final class Marks {
  /** A circle 44 µm across; anything larger is a region. */
  private static final double LARGEST_NUCLEUS_UM2 = 1500;

  /** Below this share of the dots inside, regions mark something else, such as a tumour. */
  private static final double FRAMED_SHARE = 0.95;

  private final PixelSize pixel;
  private final List<Dot> dots = new ArrayList<>();
  private final List<Area> regions = new ArrayList<>();

  Marks(PixelSize pixel) {
    this.pixel = pixel;
  }

  void addPoint(double x, double y, @Nullable NucleusClass type) {
    dots.add(new Dot(x, y, type));
  }

  /** The class is asked for only if it is a nucleus, since a region may have any name. */
  void addOutline(Shape outline, Supplier<@Nullable NucleusClass> type) {
    Area area = new Area(outline);
    Moments moments = Moments.of(area);
    if (moments.area() * pixel.x() * pixel.y() > LARGEST_NUCLEUS_UM2) {
      regions.add(area);
    } else if (moments.area() > 0) {
      dots.add(new Dot(moments.x(), moments.y(), type.get(), moments.area()));
    }
  }

  DotSet toDotSet() {
    Area frames = new Area();
    for (Area region : regions) {
      if (dots.stream().anyMatch(dot -> region.contains(dot.x(), dot.y()))) {
        frames.add(region);
      }
    }
    long framed = dots.stream().filter(dot -> frames.contains(dot.x(), dot.y())).count();
    return new DotSet(dots, framed > 0 && framed >= FRAMED_SHARE * dots.size() ? frames : null);
  }
}
