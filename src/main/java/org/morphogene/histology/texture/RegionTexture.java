package org.morphogene.histology.texture;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.moment.Mean;
import org.apache.commons.math3.stat.descriptive.moment.StandardDeviation;
import org.morphogene.core.Feature;
import org.morphogene.core.Work;
import org.morphogene.histology.architecture.Measurement;
import org.morphogene.histology.stain.Stains;
import org.morphogene.slide.Slide;
import org.morphogene.slide.TissueMask;

/** The texture of a region: the mean, sd and min/max of every measure, at three resolutions. */
public final class RegionTexture {
  /** In µm per pixel. */
  public static final List<Integer> SCALES = List.of(1, 2, 4);

  /** Such as {@code texture_2um_h_contrast_mean}. */
  public static final List<Feature> FEATURES =
      SCALES.stream()
          .flatMap(scale -> Measure.ALL.stream().flatMap(measure -> features(scale, measure)))
          .toList();

  /** Fixed, because the order of the windows shows in the last digits of their mean. */
  private static final int TILE_PX = 528;

  private RegionTexture() {}

  private static Stream<Feature> features(int scale, Measure measure) {
    String key = "texture_" + scale + "um_" + measure.key();
    String unit = measure.feature().unit();
    String of = " of `" + measure.key() + "` at " + scale + " µm per pixel.";
    return Stream.of(
        new Feature(key + "_mean", unit, "Mean" + of),
        new Feature(key + "_sd", unit, "Standard deviation" + of),
        new Feature(key + "_min_max_ratio", "", "Smallest over largest magnitude" + of));
  }

  /** In the order of {@link #FEATURES}. NaN at a scale where no window is centred on tissue. */
  public static List<Measurement> measure(
      Slide slide, TissueMask tissue, Stains stains, Work work) {
    List<Double> values = new ArrayList<>();
    for (int scale : SCALES) {
      TextureGrid grid = new TextureGrid(slide.view(scale), stains, Window.STANDARD);
      List<Statistics> statistics =
          Stream.generate(Statistics::new).limit(Measure.ALL.size()).toList();
      grid.measure(
          grid.cellsIn(tissue),
          Measure.ALL,
          TILE_PX,
          work,
          measures -> measures,
          (measures, cell) -> {
            for (int m = 0; m < measures.length; m++) {
              statistics.get(m).add(measures[m]);
            }
          });
      statistics.forEach(each -> values.addAll(each.results()));
    }
    return IntStream.range(0, FEATURES.size())
        .mapToObj(i -> new Measurement(FEATURES.get(i), values.get(i)))
        .toList();
  }

  private static final class Statistics {
    private final Mean mean = new Mean();
    private final StandardDeviation sd = new StandardDeviation(false);
    private double smallest = Double.POSITIVE_INFINITY;
    private double largest;

    void add(double value) {
      mean.increment(value);
      sd.increment(value);
      smallest = Math.min(smallest, Math.abs(value));
      largest = Math.max(largest, Math.abs(value));
    }

    /** A measure that is 0 everywhere has a ratio of 0, like one that is 0 anywhere. */
    List<Double> results() {
      double ratio = smallest == 0 ? 0 : smallest / largest;
      return List.of(mean.getResult(), sd.getResult(), mean.getN() == 0 ? Double.NaN : ratio);
    }
  }
}
