package org.morphogene.histology.glands.network;

import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.morphogene.histology.augment.OtherLaboratory;
import org.morphogene.histology.augment.Warp;
import org.morphogene.histology.glands.GlandImage;
import org.morphogene.histology.synthetic.DrawnGlands;
import org.morphogene.slide.RgbImage;
import org.morphogene.slide.Tile;

/** Draws random, altered views of the training images. Thread-safe. */
final class GlandViews {
  static final int SIZE = 128;

  private static final double WARP_STRENGTH = 0.7;

  /** An image is mirrored beyond its edges, as it is when glands are sought. */
  private static final int MIRRORED = 64;

  private static final float DEEPEST = 20;

  /** A picture, and how far inside a gland each pixel lies: negative outside, NaN if unknown. */
  record View(RgbImage image, float[] depth) {}

  private final List<GlandImage> images;
  private final List<View> sources;
  private final double drawnShare;
  private final double stainStrength;

  /**
   * Views of at least one image.
   *
   * @param drawnShare the share of views that get synthetic glands and stroma
   * @param stainStrength as {@link OtherLaboratory} takes it
   */
  GlandViews(List<GlandImage> images, double drawnShare, double stainStrength) {
    this.images = images;
    this.drawnShare = drawnShare;
    this.stainStrength = stainStrength;
    sources = images.stream().map(GlandViews::source).toList();
  }

  View draw(RandomGenerator random) {
    int index = random.nextInt(sources.size());
    View source = sources.get(index);
    RgbImage inner = images.get(index).image();
    var centre = new Point2D.Double(inset(inner.width(), random), inset(inner.height(), random));
    Warp warp = new Warp(source.image(), centre, SIZE, WARP_STRENGTH, random);
    float[] depth = new float[SIZE * SIZE];
    for (int y = 0; y < SIZE; y++) {
      for (int x = 0; x < SIZE; x++) {
        int column = (int) Math.floor(warp.sourceX(x + 0.5, y + 0.5)) - MIRRORED;
        int row = (int) Math.floor(warp.sourceY(x + 0.5, y + 0.5)) - MIRRORED;
        boolean known = column >= 0 && row >= 0 && column < inner.width() && row < inner.height();
        depth[y * SIZE + x] =
            known ? (float) warp.zoom() * source.depth()[row * inner.width() + column] : Float.NaN;
      }
    }
    RgbImage image = warp.image();
    if (random.nextDouble() < drawnShare) {
      image = DrawnGlands.over(image, depth, random);
    }
    return new View(OtherLaboratory.show(image, stainStrength, random), depth);
  }

  private static double inset(int extent, RandomGenerator random) {
    double border = Math.min(0.4 * SIZE, 0.45 * extent);
    return MIRRORED + random.nextDouble(border, extent - border);
  }

  /** The mirrored picture, and the depths of the picture itself. */
  private static View source(GlandImage image) {
    Tile whole = new Tile(0, 0, image.image().width(), image.image().height());
    return new View(
        image.slide().view(image.pixel().x()).read(whole.grown(MIRRORED)),
        depths(image.glands().read(whole), whole.width()));
  }

  /** The chamfer distance to the nearest pixel with another number. */
  private static float[] depths(int[] ids, int width) {
    float[] depth = new float[ids.length];
    Arrays.fill(depth, DEEPEST);
    int[][] earlier = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    for (int way : new int[] {1, -1}) {
      for (int n = 0; n < ids.length; n++) {
        int i = way > 0 ? n : ids.length - 1 - n;
        for (int[] step : earlier) {
          int x = i % width + way * step[0];
          int other = i + way * (step[1] * width + step[0]);
          if (x >= 0 && x < width && other >= 0 && other < ids.length) {
            float length = step[0] * step[1] == 0 ? 1 : 1.41f;
            depth[i] = Math.min(depth[i], length + (ids[other] == ids[i] ? depth[other] : -0.5f));
          }
        }
      }
    }
    for (int i = 0; i < ids.length; i++) {
      depth[i] *= ids[i] == 0 ? -1 : 1;
    }
    return depth;
  }
}
