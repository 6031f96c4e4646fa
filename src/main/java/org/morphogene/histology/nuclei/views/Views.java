package org.morphogene.histology.nuclei.views;

import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.random.RandomGenerator;
import org.morphogene.histology.augment.OtherLaboratory;
import org.morphogene.histology.augment.Warp;
import org.morphogene.histology.nuclei.Dot;
import org.morphogene.histology.nuclei.Patch;
import org.morphogene.histology.nuclei.TrainingImage;
import org.morphogene.slide.RgbImage;

/** Draws random, altered views of the training images. Thread-safe. */
public final class Views {
  /** The other views fall anywhere, and so also show what is not a nucleus. */
  private static final double AROUND_A_DOT_SHARE = 0.6;

  private static final double MILD_STRENGTH = 0.35;
  // The shares of the strongly altered views that get each change.
  private static final double CLEARED_SHARE = 0.4;
  private static final double COARSENED_SHARE = 0.3;
  private static final double DEBRIS_SHARE = 0.2;
  private static final double DRAWN_CROWD_SHARE = 0.26;
  private static final double PASTED_CROWD_SHARE = 0.12;

  private record Source(TrainingImage marked, List<Cutout> cutouts) {}

  private record Anchor(Source source, Dot dot) {}

  private final List<Source> sources;
  private final List<Anchor> anchors = new ArrayList<>();
  private final double strongShare;

  /**
   * Views of images with at least one dot among them.
   *
   * @param strongShare the share of views that are made to look like other tissues and laboratories
   */
  public Views(List<TrainingImage> images, double strongShare) {
    this.strongShare = strongShare;
    sources = images.stream().map(image -> new Source(image, Cutout.of(image))).toList();
    for (Source source : sources) {
      source.marked().dots().forEach(dot -> anchors.add(new Anchor(source, dot)));
    }
  }

  /** A square view with its dots, some of them just outside it. */
  public TrainingImage draw(int size, RandomGenerator random) {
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
    boolean strong = random.nextDouble() < strongShare;
    double strength = strong ? 1 : MILD_STRENGTH;
    Warp warp = new Warp(image, centre, size, strength, random);
    Scene scene = new Scene(warp, source.cutouts());
    if (strong) {
      changeTissue(scene, random);
    }
    return framed(
        OtherLaboratory.show(scene.image, strength, random), scene.dots, warp, source.marked());
  }

  /** Moves a view's centre so that most of the view lies on the image. */
  private static double inset(double position, int size, int extent) {
    double border = Math.min(0.35 * size, extent / 2.0);
    return Math.max(border, Math.min(extent - border, position));
  }

  private static void changeTissue(Scene scene, RandomGenerator random) {
    if (random.nextDouble() < CLEARED_SHARE) {
      Chromatin.clear(scene, random);
    }
    if (random.nextDouble() < COARSENED_SHARE) {
      Chromatin.coarsen(scene, random);
    }
    if (random.nextDouble() < DEBRIS_SHARE) {
      Debris.addTo(scene, random);
    }
    double crowd = random.nextDouble();
    if (crowd < DRAWN_CROWD_SHARE) {
      DrawnCrowd.addTo(scene, random);
    } else if (crowd < DRAWN_CROWD_SHARE + PASTED_CROWD_SHARE) {
      PastedCrowd.addTo(scene, random);
    }
  }

  /**
   * Blanks what lies beyond the source, as a slide's edge is blanked, and carries over its marks.
   */
  private static TrainingImage framed(
      RgbImage view, List<Dot> dots, Warp warp, TrainingImage source) {
    int size = view.width();
    RgbImage image = source.image();
    BitSet marked = new BitSet(size * size);
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        double x = warp.sourceX(column + 0.5, row + 0.5);
        double y = warp.sourceY(column + 0.5, row + 0.5);
        if (source.isMarked(x, y)) {
          marked.set(row * size + column);
        } else if (x < 0 || y < 0 || x >= image.width() || y >= image.height()) {
          view.pixels()[row * size + column] = Patch.BLANK;
        }
      }
    }
    return new TrainingImage(view, dots, marked);
  }
}
