package org.morphogene.expression.prognosis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.morphogene.expression.prognosis.outcome.Variable;
import org.morphogene.learn.discriminant.Discriminant;
import org.morphogene.stats.Vectors;

/**
 * Each sample's class and posteriors.
 *
 * @param posteriors by sample, then class; NaN for a sample that lacks too many genes
 */
public record Predictions(List<String> classes, List<String> calls, double[][] posteriors) {

  /** A sample whose best posterior is below {@code minPosterior} stays unclassified. */
  public static Predictions of(Discriminant model, Panel panel, double minPosterior) {
    List<String> calls = new ArrayList<>();
    double[][] posteriors = new double[panel.rows().length][model.classes().size()];
    for (int sample = 0; sample < posteriors.length; sample++) {
      if (panel.hasEnough(sample)) {
        posteriors[sample] = model.posteriors(panel.rows()[sample]);
      } else {
        Arrays.fill(posteriors[sample], Double.NaN);
      }
      int best = Vectors.indexOfLargest(posteriors[sample]);
      calls.add(
          posteriors[sample][best] >= minPosterior
              ? model.classes().get(best)
              : Variable.UNCLASSIFIED);
    }
    return new Predictions(model.classes(), calls, posteriors);
  }

  /** How many samples have each class, and how many none if there are any. */
  public Map<String, Integer> counts() {
    Map<String, Integer> counts = new LinkedHashMap<>();
    classes.forEach(name -> counts.put(name, 0));
    calls.forEach(call -> counts.merge(call, 1, Integer::sum));
    return counts;
  }

  /** Distinct column names: {@code p_good_up} for good-up, {@code p_her2_pos} for HER2+. */
  public static List<String> columns(String prefix, List<String> names) {
    Set<String> columns = new LinkedHashSet<>();
    for (String name : names) {
      String words =
          name.toLowerCase(Locale.ROOT).replace("+", " pos ").replaceAll("-(?=-|$)", " neg");
      String column = prefix + words.strip().replaceAll("[^\\p{L}\\p{N}]+", "_");
      for (int copy = 1; !columns.add(copy == 1 ? column : column + "_" + copy); ) {
        copy++;
      }
    }
    return List.copyOf(columns);
  }
}
