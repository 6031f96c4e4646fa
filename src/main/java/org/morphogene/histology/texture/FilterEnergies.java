package org.morphogene.histology.texture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.morphogene.core.Feature;
import org.morphogene.histology.regions.GreyImage;

/** Mean absolute responses to separable filters, each averaged with its transpose. */
final class FilterEnergies implements Family {
  private record Filter(Feature feature, float[] across, float[] down) {}

  private final List<Filter> filters;

  private FilterEnergies(List<Filter> filters) {
    this.filters = filters;
  }

  /** Laws's (1980) level, edge, spot and ripple masks, each with absolute weights that sum to 1. */
  static Family laws() {
    List<String> names = List.of("L5", "E5", "S5", "R5");
    float[][] masks = {
      {1 / 16f, 4 / 16f, 6 / 16f, 4 / 16f, 1 / 16f},
      {-1 / 6f, -2 / 6f, 0, 2 / 6f, 1 / 6f},
      {-1 / 4f, 0, 2 / 4f, 0, -1 / 4f},
      {1 / 16f, -4 / 16f, 6 / 16f, -4 / 16f, 1 / 16f}
    };
    List<Filter> filters = new ArrayList<>();
    for (int a = 0; a < masks.length; a++) {
      for (int b = Math.max(1, a); b < masks.length; b++) {
        String name = names.get(a) + names.get(b);
        Feature feature =
            new Feature(
                "laws_" + name.toLowerCase(Locale.ROOT),
                "",
                "Mean absolute response to Laws's mask " + name + " and its transpose.");
        filters.add(new Filter(feature, masks[a], masks[b]));
      }
    }
    return new FilterEnergies(filters);
  }

  /** Three levels of the undecimated Haar transform. */
  static Family wavelets() {
    List<Filter> filters = new ArrayList<>();
    for (int side = 2; side <= 8; side *= 2) {
      float[] mean = new float[side + 1];
      Arrays.fill(mean, 1, side + 1, 1f / side);
      float[] step = mean.clone();
      Arrays.fill(step, 1, side / 2 + 1, -1f / side);
      String key = "wavelet_" + side + "px_";
      String definition = "Mean absolute %s Haar detail over " + side + " px.";
      filters.add(
          new Filter(
              new Feature(key + "edge", "", definition.formatted("horizontal and vertical")),
              step,
              mean));
      filters.add(
          new Filter(
              new Feature(key + "diagonal", "", definition.formatted("diagonal")), step, step));
    }
    return new FilterEnergies(filters);
  }

  @Override
  public List<Feature> features() {
    return filters.stream().map(Filter::feature).toList();
  }

  @Override
  public int counters() {
    return filters.size();
  }

  @Override
  public Marks mark(GreyImage image) {
    return new Marks.Amounts(
        filters.stream().map(filter -> energies(filter, image)).toArray(char[][]::new));
  }

  private static char[] energies(Filter filter, GreyImage image) {
    float[] first = image.filtered(filter.across(), filter.down()).values();
    float[] second =
        Arrays.equals(filter.across(), filter.down())
            ? first
            : image.filtered(filter.down(), filter.across()).values();
    char[] energies = new char[first.length];
    for (int i = 0; i < energies.length; i++) {
      energies[i] = Marks.Amounts.encode((Math.abs(first[i]) + Math.abs(second[i])) / 2);
    }
    return energies;
  }

  @Override
  public void measure(int[] tally, int pixels, double[] values) {
    for (int i = 0; i < tally.length; i++) {
      values[i] = Marks.Amounts.mean(tally[i], pixels);
    }
  }
}
