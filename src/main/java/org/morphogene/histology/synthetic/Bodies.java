package org.morphogene.histology.synthetic;

import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Round or tubular bodies, strewn over a canvas, which flatten each other where they meet. */
final class Bodies {
  private static final float FAR = -20;

  private record Tube(Line2D axis, double radius) {
    double depth(double x, double y) {
      return radius - axis.ptSegDist(x, y);
    }

    boolean crowds(Tube other) {
      double apart =
          Math.min(
              Math.min(axis.ptSegDist(other.axis.getP1()), axis.ptSegDist(other.axis.getP2())),
              Math.min(other.axis.ptSegDist(axis.getP1()), other.axis.ptSegDist(axis.getP2())));
      return apart < 0.85 * (radius + other.radius) || axis.intersectsLine(other.axis);
    }
  }

  private Bodies() {}

  /**
   * How far inside a body each pixel lies; negative outside.
   *
   * @param longest the length of a body's axis, at most, in radii
   * @param gap half the least distance between two bodies
   */
  static float[] depths(Canvas canvas, int tries, double radius, double longest, double gap) {
    List<Tube> tubes = strew(canvas, tries, radius, longest);
    Noise wobbleX = canvas.noise();
    Noise wobbleY = canvas.noise();
    double wavelength = Math.min(40, Math.max(8, radius * canvas.between(0.7, 1.6)));
    double wobble = wavelength * canvas.ofOrder(0.1, 0.9);
    int size = canvas.size;
    float[] bentX = new float[size * size];
    float[] bentY = new float[bentX.length];
    for (int y = 0, i = 0; y < size; y++) {
      for (int x = 0; x < size; x++, i++) {
        bentX[i] = (float) (x + wobble * (wobbleX.at(x / wavelength, y / wavelength) - 0.5));
        bentY[i] = (float) (y + wobble * (wobbleY.at(x / wavelength, y / wavelength) - 0.5));
      }
    }
    float[] first = new float[bentX.length];
    Arrays.fill(first, FAR);
    float[] second = first.clone();
    for (Tube tube : tubes) {
      var box = tube.axis().getBounds();
      int reach = (int) (tube.radius() + wobble / 2 + 8);
      for (int y = Math.max(0, box.y - reach); y < Math.min(size, box.getMaxY() + reach); y++) {
        for (int x = Math.max(0, box.x - reach); x < Math.min(size, box.getMaxX() + reach); x++) {
          int i = y * size + x;
          float depth = (float) tube.depth(bentX[i], bentY[i]);
          if (depth > second[i]) {
            second[i] = Math.min(first[i], depth);
            first[i] = Math.max(first[i], depth);
          }
        }
      }
    }
    for (int i = 0; i < first.length; i++) {
      if (second[i] > FAR) {
        first[i] = (float) Math.min(first[i], (first[i] - second[i]) / 2 - gap);
      }
    }
    return first;
  }

  private static List<Tube> strew(Canvas canvas, int tries, double radius, double longest) {
    List<Tube> tubes = new ArrayList<>();
    double direction = canvas.between(0, Math.PI);
    double disorder = canvas.ofOrder(0.1, 2);
    for (int i = 0; i < tries; i++) {
      double x = canvas.between(-radius, canvas.size + radius);
      double y = canvas.between(-radius, canvas.size + radius);
      double angle = direction + disorder * canvas.random.nextGaussian();
      double half = radius * longest * canvas.between(0, 0.5);
      double dx = half * Math.cos(angle);
      double dy = half * Math.sin(angle);
      Tube tube =
          new Tube(
              new Line2D.Double(x - dx, y - dy, x + dx, y + dy),
              radius * canvas.ofOrder(0.65, 1.3));
      if (tubes.stream().noneMatch(tube::crowds)) {
        tubes.add(tube);
      }
    }
    return tubes;
  }
}
