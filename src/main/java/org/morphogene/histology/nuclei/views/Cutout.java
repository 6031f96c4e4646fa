package org.morphogene.histology.nuclei.views;

import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import org.morphogene.histology.nuclei.Dot;
import org.morphogene.histology.nuclei.NucleusClass;
import org.morphogene.histology.nuclei.OutlineTracer;
import org.morphogene.histology.nuclei.Patch;
import org.morphogene.histology.nuclei.Rays;
import org.morphogene.histology.nuclei.TrainingImage;
import org.morphogene.slide.Tile;
import org.morphogene.stats.spatial.PointIndex;

/**
 * A marked nucleus of a training image, traced so that it can be pasted elsewhere.
 *
 * @param radii from the dot, along {@link Rays}
 */
record Cutout(Patch patch, Dot dot, float[] radii) {
  /** The picture reaches this far from the dot. */
  static final int HALF = 22;

  /** The edge fades out over these pixels, and so takes in the nuclear membrane. */
  private static final double FEATHER = 1.5;

  private static final int SIDE = 2 * HALF + 1;

  /** For each pixel of a picture, its direction from the dot in rays, and its distance. */
  private static final float[] TURN = new float[SIDE * SIDE];

  private static final float[] DISTANCE = new float[TURN.length];

  static {
    for (int i = 0; i < TURN.length; i++) {
      int x = i % SIDE - HALF;
      int y = i / SIDE - HALF;
      TURN[i] = (float) ((Math.atan2(y, x) / (2 * Math.PI) + 1) % 1 * Rays.COUNT) % Rays.COUNT;
      DISTANCE[i] = (float) Math.hypot(x, y);
    }
  }

  static List<Cutout> of(TrainingImage image) {
    Patch patch = Patch.whole(image.image());
    List<Dot> dots =
        image.dots().stream()
            .filter(
                dot ->
                    new Tile(0, 0, image.image().width(), image.image().height())
                        .grown(1)
                        .contains(dot.x(), dot.y()))
            .toList();
    PointIndex index =
        new PointIndex(
            dots.stream().mapToDouble(Dot::x).toArray(),
            dots.stream().mapToDouble(Dot::y).toArray());
    OutlineTracer tracer = new OutlineTracer(patch);
    List<Cutout> cutouts = new ArrayList<>();
    for (Dot dot : dots) {
      index.within(
          dot.x(),
          dot.y(),
          2 * HALF,
          (other, squaredDistance) ->
              tracer.avoid(
                  (float) (dots.get(other).x() - dot.x()),
                  (float) (dots.get(other).y() - dot.y())));
      var centre =
          new Patch.Centre((int) dot.x() - patch.left(), (int) dot.y() - patch.top(), 0.5f, 0.5f);
      cutouts.add(new Cutout(patch, dot, tracer.trace(centre, expectedRadius(dot))));
    }
    return cutouts;
  }

  /** In pixels. A guess from the class is enough to keep the tracer off nucleoli. */
  private static float expectedRadius(Dot dot) {
    return dot.type() == NucleusClass.EPITHELIAL ? 8.5f : 5.5f;
  }

  /** The area in pixels, once placed. */
  double area(AffineTransform place) {
    double squares = 0;
    for (float radius : radii) {
      squares += radius * radius;
    }
    return Math.PI * squares / Rays.COUNT * Math.abs(place.getDeterminant());
  }

  /** The outline, around the origin. */
  Path2D outline() {
    Path2D outline = new Path2D.Float();
    outline.moveTo(radii[0], 0);
    for (int ray = 1; ray < Rays.COUNT; ray++) {
      outline.lineTo(radii[ray] * Rays.x(ray), radii[ray] * Rays.y(ray));
    }
    outline.closePath();
    return outline;
  }

  /** The nucleus on a clear ground, with the dot at the middle pixel. */
  BufferedImage picture() {
    int[] pixels = new int[SIDE * SIDE];
    for (int i = 0; i < pixels.length; i++) {
      int ray = (int) TURN[i];
      float radius = radii[ray] + (TURN[i] - ray) * (radii[(ray + 1) % Rays.COUNT] - radii[ray]);
      double opacity = Math.min(1, 1 + (radius - DISTANCE[i]) / FEATHER);
      if (opacity > 0) {
        int x = (int) dot.x() - patch.left() + i % SIDE - HALF;
        int y = (int) dot.y() - patch.top() + i / SIDE - HALF;
        pixels[i] = (int) (255 * opacity) << 24 | patch.rgb(x, y);
      }
    }
    BufferedImage picture = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);
    picture.getRaster().setDataElements(0, 0, SIDE, SIDE, pixels);
    return picture;
  }
}
