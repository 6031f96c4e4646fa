package org.morphogene.histology.synthetic;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.morphogene.slide.RgbImage;

/**
 * Adds synthetic glands of one random style to a picture at about 2 µm per pixel: acini, crypts
 * with goblet cells, stratified and cribriform tubes, and solid nests. They teach a network the
 * kinds of gland, and of what is no gland, that its training images lack.
 */
public final class DrawnGlands {
  private static final float OUTSIDE = -20;

  private final Canvas canvas;
  private final int size;

  /** Small glands of cancer: coloured like the stroma, with a loose ring of round nuclei. */
  private final boolean acini;

  private final boolean goblets;
  private final double wall;
  private final boolean stratified;

  /** The width of the zone in which nuclei lie. */
  private final double band;

  private final double blue;
  private final double pink;
  private final float[] depth;

  /** How far each pixel is from a lumen; negative in one. */
  private final float[] lining;

  private DrawnGlands(Canvas canvas, float[] present) {
    this.canvas = canvas;
    size = canvas.size;
    acini = canvas.chance(0.36);
    goblets = !acini && canvas.chance(0.45);
    double radius =
        acini ? canvas.ofOrder(9, 26) : canvas.ofOrder(goblets ? 16 : 10, goblets ? 52 : 60);
    double share = goblets ? canvas.between(0.7, 1.15) : canvas.between(acini ? 0.5 : 0.35, 1.1);
    wall = Math.max(4.5, Math.min(acini ? 13 : 48, radius * share));
    if (acini) {
      Canvas.Stain stroma = canvas.meanStain(pixel -> present[pixel] < 0);
      blue = stroma.blue() * canvas.between(0.6, 1.1) + canvas.between(0, 0.08);
      pink = stroma.pink() * canvas.between(0.45, 1.05);
    } else {
      blue = canvas.ofOrder(0.04, goblets ? 0.2 : 0.35);
      pink = canvas.ofOrder(goblets ? 0.15 : 0.08, 0.5);
    }
    stratified = !acini && canvas.chance(goblets ? 0.1 : 0.7);
    band = stratified ? wall * canvas.between(0.3, 1) : canvas.between(1, 2 + wall / 7);
    int tries = (int) (canvas.ofOrder(0.4, 20) * Math.pow(size / radius + 2, 2) / 4);
    double longest = canvas.chance(0.5) ? 0.8 : acini ? 2.5 : 5;
    depth = Bodies.depths(canvas, tries, radius, longest, canvas.ofOrder(acini ? 0.8 : 0.4, 5));
    for (int i = 0; i < depth.length; i++) {
      depth[i] = Math.min(depth[i], -present[i] - 1.5f);
    }
    lining = new float[depth.length];
  }

  /**
   * The altered picture.
   *
   * @param depth how far inside a gland each pixel of the square lies, negative outside and NaN if
   *     unknown; brought up to date
   */
  public static RgbImage over(RgbImage square, float[] depth, RandomGenerator random) {
    Canvas canvas = new Canvas(square, random);
    DrawnStroma stroma = new DrawnStroma(canvas, depth);
    boolean afresh = canvas.chance(0.55);
    if (afresh) {
      Arrays.fill(depth, OUTSIDE);
    }
    if (afresh || canvas.chance(0.2)) {
      stroma.fibres();
    }
    boolean withGlands = canvas.chance(afresh ? 0.88 : 0.5);
    if (canvas.chance(0.42)) {
      stroma.infiltrate();
    }
    if (withGlands) {
      DrawnGlands glands = new DrawnGlands(canvas, depth);
      glands.cytoplasm();
      glands.cells();
      for (int i = 0; i < depth.length; i++) {
        depth[i] = Math.max(depth[i], glands.depth[i]);
      }
    }
    if (canvas.chance(withGlands ? 0.15 : 0.7)) {
      stroma.spaces();
    }
    // Drawing is crisper than a scan.
    return canvas.image(afresh ? canvas.between(0.3, 0.8) : canvas.between(0.1, 0.5));
  }

  private void cytoplasm() {
    Noise folds = canvas.noise();
    Noise grain = canvas.noise();
    double foldWidth = canvas.between(6, 16);
    double folding = wall * canvas.between(0, 1);
    double basal = acini ? 0 : canvas.between(0, 0.35);
    double sieve = !goblets && canvas.chance(0.3) ? canvas.between(0.6, 0.8) : 2;
    double debris = canvas.chance(0.35) ? canvas.between(0.3, 1) : 0;
    double debrisPink = canvas.ofOrder(0.08, 0.7);
    double cleft = canvas.chance(0.25) ? canvas.between(1, acini ? 3 : 8) : 0;
    double grainWidth = canvas.between(1.2, 3);
    double mottle = canvas.between(0.3, 1.4);
    for (int y = 0, i = 0; y < size; y++) {
      for (int x = 0; x < size; x++, i++) {
        if (depth[i] > -0.5 - cleft) {
          double fold = folds.rough(x / foldWidth, y / foldWidth);
          double speck = grain.at(x / grainWidth, y / grainWidth);
          double amount = 1 + mottle * (speck - 0.5);
          double thickness = Math.max(4, wall + folding * (fold - 0.5));
          lining[i] =
              (float) Math.min(thickness - depth[i], Math.max(7 - depth[i], 25 * (sieve - fold)));
          canvas.paint(i, depth[i] + cleft * (1.6 * fold - 0.6), 0, 0);
          double darker = basal * (1 - Noise.step(band + 2, 1.3 * band + 8, depth[i]));
          canvas.paint(i, depth[i] / 1.5 + 0.5, (blue + darker) * amount, pink * amount);
          double filled = lining[i] < -2 && (speck + fold) / 2 < debris ? debrisPink * amount : 0;
          canvas.paint(i, 0.5 - lining[i], 0.3 * filled, filled);
        }
      }
    }
  }

  /** Goblets, then nuclei, both pointing at the lumen. */
  private void cells() {
    double across = acini ? canvas.between(1.2, 2.1) : canvas.between(0.9, stratified ? 2.3 : 1.7);
    double along = Math.min(wall / 2.5, across * canvas.between(1, acini ? 1.3 : 2.6));
    double base = along + canvas.between(0, 1.5);
    if (goblets) {
      double width = canvas.between(1.8, 4.2);
      double paleness = canvas.between(0.1, 0.75);
      double longest = canvas.between(1.2, 3);
      double membrane = canvas.between(0.7, 1.3);
      double share = canvas.between(0.06, 0.8) / (longest * width * width);
      for (int i = 0; i < depth.length; i++) {
        if (depth[i] > base + band + width * longest * 0.7
            && lining[i] > 0
            && canvas.chance(share)) {
          double half = width * canvas.between(0.7, 1.2);
          double length = half * canvas.between(1, longest);
          canvas.oval(i, length + 0.7, half + 0.7, inwards(i), membrane * blue, membrane * pink);
          canvas.oval(i, length, half, inwards(i), paleness * blue, paleness * pink);
        }
      }
    }
    double stain = blue + canvas.ofOrder(0.22, 0.7);
    double share =
        (acini ? canvas.between(0.14, 0.36) : canvas.between(0.14, 0.45))
            / across
            / (stratified ? along * 1.3 : band);
    boolean hollow = across > 1.5 && canvas.chance(0.5);
    for (int i = 0; i < depth.length; i++) {
      boolean inBand = depth[i] > base && depth[i] < base + band;
      if (depth[i] > base
          && lining[i] > 1
          && canvas.chance(inBand ? share : acini ? 0.006 : 0.002)) {
        double scale = canvas.between(0.8, 1.2);
        double angle = inwards(i) + 0.3 * canvas.random.nextGaussian();
        canvas.oval(
            i, along * scale, across * scale, angle, stain * canvas.between(0.7, 1.25), pink);
        if (hollow) {
          canvas.oval(i, along * scale / 2, across * scale / 2, angle, stain / 2, pink / 2);
        }
      }
    }
  }

  private double inwards(int pixel) {
    int x = Math.max(1, Math.min(size - 2, pixel % size));
    int at = Math.max(1, Math.min(size - 2, pixel / size)) * size + x;
    double angle = Math.atan2(depth[at + size] - depth[at - size], depth[at + 1] - depth[at - 1]);
    return Double.isNaN(angle) ? 0 : angle;
  }
}
