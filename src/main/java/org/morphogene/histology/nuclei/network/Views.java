package org.morphogene.histology.nuclei.network;

import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.random.RandomGenerator;
import org.morphogene.histology.augment.OtherLaboratory;
import org.morphogene.histology.augment.Warp;
import org.morphogene.histology.nuclei.Dot;
import org.morphogene.histology.nuclei.TrainingImage;
import org.morphogene.slide.RgbImage;

/** Draws random, altered views of the training images. */
final class Views {
  /** The other views fall anywhere, and so also show what is not a nucleus. */
  private static final double AROUND_A_DOT_SHARE = 0.6;

  private static final double MILD_SHARE = 0.3;
  private static final double MILD_STRENGTH = 0.35;
  private static final int DOT_OVERHANG = 8;

  private static final double CROWDED_SHARE = 0.35;

  private record Source(TrainingImage marked, List<Cutout> cutouts) {}

  private record Anchor(Source source, Dot dot) {}

  private final List<Source> sources;
  private final List<Anchor> anchors = new ArrayList<>();

  Views(List<TrainingImage> images) {
    sources = images.stream().map(image -> new Source(image, Cutout.of(image))).toList();
    for (Source source : sources) {
      source.marked().dots().forEach(dot -> anchors.add(new Anchor(source, dot)));
    }
  }

  /** A square view with its dots, some of them just outside it. */
  TrainingImage draw(int size, RandomGenerator random) {
    Source source = sources.get(random.nextInt(sources.size()));
    double x = random.nextDouble(source.marked().image().width());
    double y = random.nextDouble(source.marked().image().height());
    if (random.nextDouble() < AROUND_A_DOT_SHARE) {
      Anchor anchor = anchors.get(random.nextInt(anchors.size()));
      source = anchor.source();
      x = anchor.dot().x() + size * random.nextDouble(-0.4, 0.4);
      y = anchor.dot().y() + size * random.nextDouble(-0.4, 0.4);
    }
    RgbImage image = source.marked().image();
    var centre = new Point2D.Double(inset(x, size, image.width()), inset(y, size, image.height()));
    double strength = random.nextDouble() < MILD_SHARE ? MILD_STRENGTH : 1;
    Warp warp = new Warp(image, centre, size, strength, random);
    List<Dot> dots = new ArrayList<>();
    for (Dot dot : source.marked().dots()) {
      Point2D seen = warp.toView(dot.x(), dot.y());
      double offCentre =
          Math.max(Math.abs(seen.getX() - size / 2.0), Math.abs(seen.getY() - size / 2.0));
      if (offCentre < size / 2.0 + DOT_OVERHANG) {
        dots.add(new Dot(seen.getX(), seen.getY(), dot.type()));
      }
    }
    RgbImage view = warp.image();
    if (strength == 1 && random.nextDouble() < CROWDED_SHARE) {
      dots.addAll(Crowd.pack(view, warp, source.cutouts(), random));
    }
    view = OtherLaboratory.show(view, strength, random);
    BitSet marked = new BitSet(size * size);
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        double sourceX = warp.sourceX(column + 0.5, row + 0.5);
        double sourceY = warp.sourceY(column + 0.5, row + 0.5);
        if (sourceX < 0 || sourceY < 0 || sourceX >= image.width() || sourceY >= image.height()) {
          view.pixels()[row * size + column] = CentreNetwork.BEYOND_THE_EDGE;
        }
        marked.set(row * size + column, source.marked().isMarked(sourceX, sourceY));
      }
    }
    return new TrainingImage(view, dots, marked);
  }

  /** Moves a view's centre so that most of the view lies on the image. */
  private static double inset(double position, int size, int extent) {
    double border = Math.min(0.35 * size, extent / 2.0);
    return Math.max(border, Math.min(extent - border, position));
  }
}
