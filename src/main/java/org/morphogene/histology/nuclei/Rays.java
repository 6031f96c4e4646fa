package org.morphogene.histology.nuclei;

import org.morphogene.slide.PixelSize;

/** The directions from a nucleus's centre along which its outline is found. */
public final class Rays {
  public static final int COUNT = 24;

  private static final float[] X = new float[COUNT];
  private static final float[] Y = new float[COUNT];

  static {
    for (int ray = 0; ray < COUNT; ray++) {
      X[ray] = (float) StrictMath.cos(2 * Math.PI * ray / COUNT);
      Y[ray] = (float) StrictMath.sin(2 * Math.PI * ray / COUNT);
    }
  }

  private Rays() {}

  public static float x(int ray) {
    return X[ray];
  }

  public static float y(int ray) {
    return Y[ray];
  }

  /** The polygon through these radii in pixels, smoothed a little to hide the pixel steps. */
  static Outline outline(float[] radii, PixelSize pixelSize) {
    float[] dx = new float[COUNT];
    float[] dy = new float[COUNT];
    for (int ray = 0; ray < COUNT; ray++) {
      float beside = radii[(ray + 1) % COUNT] + radii[(ray + COUNT - 1) % COUNT];
      float radius = 0.5f * radii[ray] + 0.25f * beside;
      dx[ray] = (float) (radius * X[ray] * pixelSize.x());
      dy[ray] = (float) (radius * Y[ray] * pixelSize.y());
    }
    return new Outline(dx, dy);
  }
}
