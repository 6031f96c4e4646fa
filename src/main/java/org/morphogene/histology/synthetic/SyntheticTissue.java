package org.morphogene.histology.synthetic;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.morphogene.core.Seeds;
import org.morphogene.histology.nuclei.Dot;
import org.morphogene.histology.nuclei.NucleusClass;
import org.morphogene.slide.RgbImage;

/**
 * A drawn H&amp;E-like image of tumour nests, stroma and lymphocytes, and the true centre of every
 * nucleus. The tissue depends on the seed and the size in µm, not on the pixel size.
 */
public record SyntheticTissue(RgbImage image, List<Dot> dots) {

  /** Optical density per unit of stain, in red, green and blue. */
  private static final double[] HAEMATOXYLIN = {0.62, 0.72, 0.36};

  private static final double[] EOSIN = {0.13, 0.86, 0.50};
  private static final int LAMP = 244;

  /**
   * Tissue from edge to edge.
   *
   * @param infiltration from 0 (no lymphocytes) to 1 (dense sheets of them)
   */
  public static SyntheticTissue field(
      int width, int height, double umPerPx, double infiltration, long seed) {
    return draw(width, height, umPerPx, infiltration, seed, false);
  }

  /** A rounded piece of tissue with glass around it; otherwise like {@link #field}. */
  public static SyntheticTissue section(
      int width, int height, double umPerPx, double infiltration, long seed) {
    return draw(width, height, umPerPx, infiltration, seed, true);
  }

  private static SyntheticTissue draw(
      int width, int height, double umPerPx, double infiltration, long seed, boolean glass) {
    SplittableRandom random = Seeds.stream(seed);
    Anatomy anatomy = new Anatomy(width * umPerPx, height * umPerPx, glass, random);
    Stains stains = new Stains(width, height, umPerPx, new Noise(random.nextLong()));
    List<DrawnNucleus> nuclei =
        DrawnNucleus.scatter(anatomy, width * umPerPx, height * umPerPx, infiltration, random);
    stains.paintGround(anatomy);
    nuclei.forEach(stains::paint);
    return new SyntheticTissue(
        stains.photograph(random),
        nuclei.stream().map(n -> new Dot(n.x() / umPerPx, n.y() / umPerPx, n.type())).toList());
  }

  /** The amount of each stain at each pixel. */
  private static final class Stains {
    private final int width;
    private final int height;
    private final double umPerPx;
    private final Noise grain;
    private final float[] haematoxylin;
    private final float[] eosin;

    Stains(int width, int height, double umPerPx, Noise grain) {
      this.width = width;
      this.height = height;
      this.umPerPx = umPerPx;
      this.grain = grain;
      haematoxylin = new float[Math.multiplyExact(width, height)];
      eosin = new float[haematoxylin.length];
    }

    void paintGround(Anatomy anatomy) {
      for (int i = 0; i < eosin.length; i++) {
        double x = (i % width + 0.5) * umPerPx;
        double y = (Math.floorDiv(i, width) + 0.5) * umPerPx;
        double relief = anatomy.relief(x, y);
        double tissue = anatomy.section(x, y) * (1 - Anatomy.lumen(relief));
        if (tissue > 0) {
          double nest = Anatomy.epithelium(relief);
          double fibre = Noise.step(0.05, 0.6, anatomy.collagen(x, y, relief));
          double mottle = 0.55 + 0.5 * grain.rough(x / 2.2, y / 2.2) + 0.4 * grain.at(x / 9, y / 9);
          haematoxylin[i] = (float) (tissue * mottle * Noise.mix(0.04 + 0.06 * fibre, 0.25, nest));
          eosin[i] = (float) (tissue * mottle * Noise.mix(0.06 + 0.24 * fibre, 0.15, nest));
        }
      }
    }

    void paint(DrawnNucleus nucleus) {
      double cos = StrictMath.cos(nucleus.angle());
      double sin = StrictMath.sin(nucleus.angle());
      double reach = 1.5 * nucleus.longRadius();
      double blur = 0.55 / nucleus.shortRadius();
      boolean open = nucleus.type() == NucleusClass.EPITHELIAL;
      int right = pixel(nucleus.x() + reach, width);
      int bottom = pixel(nucleus.y() + reach, height);
      for (int row = pixel(nucleus.y() - reach, height); row <= bottom; row++) {
        for (int column = pixel(nucleus.x() - reach, width); column <= right; column++) {
          double x = (column + 0.5) * umPerPx;
          double y = (row + 0.5) * umPerPx;
          double along = ((x - nucleus.x()) * cos + (y - nucleus.y()) * sin) / nucleus.longRadius();
          double across =
              ((y - nucleus.y()) * cos - (x - nucleus.x()) * sin) / nucleus.shortRadius();
          double radius =
              Math.sqrt(along * along + across * across) + 0.16 * (grain.at(x / 3, y / 3) - 0.5);
          double cover = 1 - Noise.step(1 - blur, 1 + blur, radius);
          // Tumour nuclei have clumped chromatin and a dark membrane; the others are even.
          double clumps = grain.rough(x / 1.3, y / 1.3) - 0.5;
          double chromatin =
              open ? 0.92 + 1.1 * clumps + 0.3 * Noise.step(0.6, 0.9, radius) : 1 + 0.45 * clumps;
          int i = row * width + column;
          haematoxylin[i] =
              (float) Noise.mix(haematoxylin[i], nucleus.density() * chromatin, cover);
          eosin[i] = (float) Noise.mix(eosin[i], 0.16, cover);
        }
      }
    }

    private int pixel(double um, int size) {
      return Math.max(0, Math.min(size - 1, (int) (um / umPerPx)));
    }

    RgbImage photograph(SplittableRandom sensor) {
      int steps = 512;
      double[] light = new double[4 * steps];
      Arrays.setAll(light, i -> LAMP * StrictMath.pow(10, -i / (double) steps));
      int[] pixels = new int[eosin.length];
      for (int i = 0; i < pixels.length; i++) {
        for (int channel = 0; channel < 3; channel++) {
          double density = haematoxylin[i] * HAEMATOXYLIN[channel] + eosin[i] * EOSIN[channel];
          int value = (int) (light[(int) (density * steps)] + sensor.nextInt(4));
          pixels[i] = (pixels[i] << 8) | value;
        }
      }
      return new RgbImage(width, height, pixels);
    }
  }
}
