package org.morphogene.histology.stain;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.morphogene.core.Work;
import org.morphogene.histology.stain.Stains.Stain;
import org.morphogene.learn.Eigenvectors;
import org.morphogene.slide.RgbImage;
import org.morphogene.slide.Slide;
import org.morphogene.slide.SlideView;
import org.morphogene.slide.Tile;
import org.morphogene.slide.TissueMask;
import org.morphogene.stats.Summaries;

/**
 * Estimates a slide's stains after Macenko et al. (2009): absorbances lie in the plane of the two
 * dyes, and the most extreme directions in it are the pure dyes.
 */
public final class StainEstimator {
  /** Fine enough for some pixels to be all nucleus. */
  private static final double UM_PER_PX = 2;

  private static final int FIELD_PX = 128;
  private static final int MOST_FIELDS = 64;
  private static final int MOST_PIXELS_PER_FIELD = 1024;
  private static final int FEWEST_PIXELS = 100;

  /** Paler pixels have no reliable hue. */
  private static final double FAINTEST_DENSITY = 0.15;

  /** In darker ones a channel is nearly cut off: ink, folds and dirt. */
  private static final int DARKEST_LEVEL = 8;

  private static final int DIMMEST_GLASS = 200;
  private static final int MOST_GLASS_TINT = 15;
  private static final double LEAST_GLASS_SHARE = 0.005;
  private static final double EXTREME_SHARE = 0.01;

  /** Hues that spread less than this show one dye alone. */
  private static final double LEAST_SPREAD = Math.toRadians(8);

  /** A dye that is hardly there must not be magnified into noise. */
  private static final double MOST_GAIN = 4;

  private StainEstimator() {}

  /** From fields spread over the tissue. With next to no stained tissue, the reference stains. */
  public static Stains estimate(Slide slide, TissueMask tissue, Work work) {
    int[] sample = sample(slide, tissue, work);
    Stains usual =
        new Stains(glass(sample), Stains.REFERENCE.haematoxylin(), Stains.REFERENCE.eosin());
    int[] stained = Arrays.stream(sample).filter(rgb -> isStained(rgb, usual)).toArray();
    if (stained.length < FEWEST_PIXELS) {
      return usual;
    }
    Stains coloured = withColours(usual, stained);
    return new Stains(
        usual.glass(),
        withStrength(coloured, Dye.HAEMATOXYLIN, stained),
        withStrength(coloured, Dye.EOSIN, stained));
  }

  private static int[] sample(Slide slide, TissueMask tissue, Work work) {
    SlideView view = slide.view(Math.max(UM_PER_PX, slide.pixelSize().x()));
    List<Tile> fields = view.tiles(FIELD_PX, tissue);
    int count = Math.min(MOST_FIELDS, fields.size());
    // Odd, so that it does not pick the same columns in every row.
    int step = Math.min(count, FIELD_PX * FIELD_PX / MOST_PIXELS_PER_FIELD) | 1;
    List<int[]> parts =
        work.map(
            "Estimating stains",
            count,
            i -> {
              int[] all = view.read(fields.get((int) ((i + 0.5) * fields.size() / count))).pixels();
              return IntStream.range(0, all.length / step).map(k -> all[k * step]).toArray();
            });
    return parts.stream().flatMapToInt(Arrays::stream).toArray();
  }

  private static int level(int rgb, int channel) {
    return rgb >> (16 - 8 * channel) & 0xff;
  }

  private static int lowestLevel(int rgb) {
    return Math.min(level(rgb, 0), Math.min(level(rgb, 1), level(rgb, 2)));
  }

  private static boolean isGlass(int rgb) {
    int highest = Math.max(level(rgb, 0), Math.max(level(rgb, 1), level(rgb, 2)));
    return lowestLevel(rgb) >= DIMMEST_GLASS && highest - lowestLevel(rgb) <= MOST_GLASS_TINT;
  }

  /** The upper quartile of bright, grey pixels, since some of them hold a trace of tissue. */
  private static double[] glass(int[] sample) {
    int[] bright = Arrays.stream(sample).filter(StainEstimator::isGlass).toArray();
    if (bright.length <= LEAST_GLASS_SHARE * sample.length) {
      return Stains.REFERENCE.glass();
    }
    return IntStream.range(0, 3)
        .mapToObj(channel -> Arrays.stream(bright).mapToDouble(rgb -> level(rgb, channel)))
        .mapToDouble(levels -> Math.rint(Summaries.quantile(levels.toArray(), 0.75)))
        .toArray();
  }

  private static double[] absorbance(int rgb, Stains stains) {
    return new double[] {
      stains.absorbance(0, level(rgb, 0)),
      stains.absorbance(1, level(rgb, 1)),
      stains.absorbance(2, level(rgb, 2))
    };
  }

  private static boolean isStained(int rgb, Stains stains) {
    double[] density = absorbance(rgb, stains);
    return lowestLevel(rgb) >= DARKEST_LEVEL
        && Stains.dot(density, density) >= FAINTEST_DENSITY * FAINTEST_DENSITY;
  }

  private static Stains withColours(Stains usual, int[] stained) {
    double[][] densities =
        Arrays.stream(stained).mapToObj(rgb -> absorbance(rgb, usual)).toArray(double[][]::new);
    float[][] moments = new float[3][3];
    for (double[] density : densities) {
      for (int i = 0; i < 9; i++) {
        moments[i / 3][i % 3] += (float) (density[i / 3] * density[i % 3]);
      }
    }
    float[][] axes = Eigenvectors.all(moments).vectors();
    double[] along = facing(axes[0], new double[] {1, 1, 1});
    // Haematoxylin absorbs more red than eosin does, so it lies at the positive angles.
    double[] across = facing(axes[1], new double[] {1, 0, 0});
    double[] angles =
        Arrays.stream(densities)
            .mapToDouble(
                each -> StrictMath.atan2(Stains.dot(each, across), Stains.dot(each, along)))
            .toArray();
    double bluest = Summaries.quantile(angles, 1 - EXTREME_SHARE);
    double reddest = Summaries.quantile(angles, EXTREME_SHARE);
    if (bluest - reddest < LEAST_SPREAD || bluest - reddest > Math.PI / 2) {
      return usual;
    }
    return new Stains(usual.glass(), at(bluest, along, across), at(reddest, along, across));
  }

  private static double[] facing(float[] axis, double[] side) {
    double[] vector = {axis[0], axis[1], axis[2]};
    return Stains.dot(vector, side) < 0 ? Arrays.stream(vector).map(x -> -x).toArray() : vector;
  }

  private static Stain at(double angle, double[] along, double[] across) {
    double[] colour = new double[3];
    Arrays.setAll(
        colour, c -> StrictMath.cos(angle) * along[c] + StrictMath.sin(angle) * across[c]);
    return new Stain(colour, 1);
  }

  private static Stain withStrength(Stains stains, Dye dye, int[] stained) {
    float[] densities =
        new Deconvolution(stains).density(new RgbImage(stained.length, 1, stained), dye).values();
    double strength =
        Summaries.quantile(
            IntStream.range(0, densities.length).mapToDouble(i -> densities[i]).toArray(),
            1 - EXTREME_SHARE);
    return new Stain(
        dye.of(stains).colour(),
        Math.max(strength, dye.of(Stains.REFERENCE).strength() / MOST_GAIN));
  }
}
