package org.morphogene.histology.augment;

import java.awt.geom.AffineTransform;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Point2D;
import java.util.random.RandomGenerator;
import org.morphogene.slide.RgbImage;

/** A square view of an image: turned, flipped, zoomed and stretched. */
public final class Warp {
  private static final double SMALLEST_ZOOM = 0.55;
  private static final double LARGEST_ZOOM = 1.15;
  private static final double LARGEST_STRETCH = 1.9;

  private final RgbImage source;
  private final int size;
  private final double zoom;
  private final AffineTransform toSource;
  private final AffineTransform toView;

  /**
   * A random view of {@code size} pixels around a point of the source.
   *
   * @param strength from 0 for turns and flips alone to 1 for the full range
   */
  public Warp(RgbImage source, Point2D centre, int size, double strength, RandomGenerator random) {
    this.source = source;
    this.size = size;
    zoom = Math.exp(strength * random.nextDouble(Math.log(SMALLEST_ZOOM), Math.log(LARGEST_ZOOM)));
    double stretch = Math.pow(LARGEST_STRETCH, strength * random.nextDouble() / 2);
    toSource = AffineTransform.getTranslateInstance(centre.getX(), centre.getY());
    toSource.rotate(random.nextDouble(2 * Math.PI));
    toSource.scale((random.nextBoolean() ? 1 : -1) * stretch / zoom, 1 / stretch / zoom);
    toSource.rotate(random.nextDouble(2 * Math.PI));
    toSource.translate(-size / 2.0, -size / 2.0);
    try {
      toView = toSource.createInverse();
    } catch (NoninvertibleTransformException e) {
      throw new IllegalStateException(e);
    }
  }

  /** How much larger things appear in the view. */
  public double zoom() {
    return zoom;
  }

  /** A copy of the transform from the source to the view. */
  public AffineTransform toView() {
    return new AffineTransform(toView);
  }

  public RgbImage image() {
    RgbImage view = new RgbImage(size, size);
    int[] pixels = source.pixels();
    for (int y = 0; y < size; y++) {
      for (int x = 0; x < size; x++) {
        double atX = clamp(sourceX(x + 0.5, y + 0.5) - 0.5, source.width() - 1);
        double atY = clamp(sourceY(x + 0.5, y + 0.5) - 0.5, source.height() - 1);
        int left = (int) atX;
        int top = (int) atY;
        int first = top * source.width() + left;
        int across = left < source.width() - 1 ? 1 : 0;
        int below = top < source.height() - 1 ? first + source.width() : first;
        float right = (float) (atX - left);
        float down = (float) (atY - top);
        for (int c = 0; c < 3; c++) {
          int shift = 16 - 8 * c;
          float upper = blend(pixels[first], pixels[first + across], shift, right);
          float lower = blend(pixels[below], pixels[below + across], shift, right);
          view.pixels()[y * size + x] |= (int) (upper + down * (lower - upper) + 0.5f) << shift;
        }
      }
    }
    return view;
  }

  /** Where a point of the view lies in the source, whose edge pixels repeat outwards. */
  public double sourceX(double x, double y) {
    return toSource.getScaleX() * x + toSource.getShearX() * y + toSource.getTranslateX();
  }

  public double sourceY(double x, double y) {
    return toSource.getShearY() * x + toSource.getScaleY() * y + toSource.getTranslateY();
  }

  private static float blend(int first, int second, int shift, float share) {
    int from = first >> shift & 0xff;
    return from + share * ((second >> shift & 0xff) - from);
  }

  private static double clamp(double position, int last) {
    return position < 0 ? 0 : position > last ? last : position;
  }
}
