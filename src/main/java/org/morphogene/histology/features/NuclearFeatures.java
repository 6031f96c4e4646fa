package org.morphogene.histology.features;

import java.util.ArrayList;
import java.util.List;
import org.morphogene.core.Feature;
import org.morphogene.histology.architecture.Measurement;
import org.morphogene.histology.nuclei.NucleusClass;
import org.morphogene.histology.nuclei.NucleusMeasurements;
import org.morphogene.stats.Summaries;

/** The size, shape and staining of a region's nuclei. */
public final class NuclearFeatures {
  public static final List<Feature> FEATURES =
      of(List.of()).stream().map(Measurement::feature).toList();

  /** What is kept of a nucleus. */
  record Measured(NucleusClass type, float[] measurements) {}

  private NuclearFeatures() {}

  static List<Measurement> of(List<Measured> nuclei) {
    List<Measured> epithelial =
        nuclei.stream().filter(n -> n.type == NucleusClass.EPITHELIAL).toList();
    List<Measurement> all = new ArrayList<>();
    all.add(
        new Measurement(
            new Feature("epithelial_share", "", "Epithelial nuclei / all nuclei."),
            epithelial.size() / (double) nuclei.size()));
    addStatistics(all, "nucleus_", "all nuclei", nuclei);
    addStatistics(all, "epithelial_", "the epithelial nuclei", epithelial);
    return all;
  }

  private static void addStatistics(
      List<Measurement> all, String prefix, String whose, List<Measured> nuclei) {
    for (int m = 0; m < NucleusMeasurements.FEATURES.size(); m++) {
      int index = m;
      Feature each = NucleusMeasurements.FEATURES.get(m);
      double[] values = nuclei.stream().mapToDouble(n -> n.measurements[index]).toArray();
      String over = " of `" + each.key() + "` over " + whose + ".";
      all.add(statistic(prefix, each, "mean", "Mean" + over, Summaries.mean(values)));
      all.add(statistic(prefix, each, "sd", "Standard deviation" + over, Summaries.sd(values)));
      all.add(
          statistic(
              prefix, each, "p90", "90th percentile" + over, Summaries.quantile(values, 0.9)));
    }
  }

  /** The unit stays at the end of the key. */
  private static Measurement statistic(
      String prefix, Feature of, String word, String definition, double value) {
    String key = prefix + of.key().replaceFirst("(_um2?|_od)?$", "_" + word + "$1");
    return new Measurement(new Feature(key, of.unit(), definition), value);
  }
}
