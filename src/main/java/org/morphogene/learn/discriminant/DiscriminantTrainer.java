package org.morphogene.learn.discriminant;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.morphogene.learn.discriminant.Discriminant.Method;
import org.morphogene.learn.discriminant.Discriminant.Subclass;
import org.morphogene.learn.mixture.Covariance;
import org.morphogene.learn.mixture.Gaussian;
import org.morphogene.learn.mixture.GaussianMixture;
import org.morphogene.learn.mixture.MixtureFitter;

/**
 * Fits a {@link Discriminant} to finite rows whose columns are on a common scale.
 *
 * @param covariance for MDA and MDAhet, shared means within a label; LDA and QDA take the shape
 *     only
 * @param components the subclasses of each label, or the most if they are chosen
 */
public record DiscriminantTrainer(
    Method method, Covariance covariance, Choice choice, int components, long seed) {
  private static final int FEWEST_STARTS = 20;
  private static final int MOST_STARTS = 100;

  /**
   * Small data have more local optima and cheap starts, so they get starts worth this many values.
   */
  private static final int START_BUDGET = 100_000;

  /** A label is not split into more subclasses than leave each this many rows on average. */
  private static final int ROWS_PER_SUBCLASS = 3;

  /** How the number of a label's subclasses is set. */
  public enum Choice {
    GIVEN,
    BIC,
    VARIATIONAL
  }

  /** The subclasses come in the alphabetical order of the labels, lowest values first. */
  public Discriminant train(double[][] rows, List<String> labels) {
    List<String> names = labels.stream().distinct().sorted().toList();
    int[] codes = labels.stream().mapToInt(names::indexOf).toArray();
    List<Subclass> subclasses = new ArrayList<>();
    if (method == Method.LDA || method == Method.QDA) {
      GaussianMixture all =
          MixtureFitter.estimate(
              rows, codes, Covariance.of(covariance.shape(), method == Method.LDA));
      for (int k = 0; k < names.size(); k++) {
        subclasses.add(
            new Subclass(names.get(k), names.get(k), all.weight(k), all.components().get(k)));
      }
    } else {
      for (String label : names) {
        double[][] own =
            IntStream.range(0, rows.length)
                .filter(row -> labels.get(row).equals(label))
                .mapToObj(row -> rows[row])
                .toArray(double[][]::new);
        subclasses.addAll(split(label, own, (double) own.length / rows.length));
      }
    }
    return new Discriminant(method, subclasses);
  }

  private List<Subclass> split(String label, double[][] rows, double share) {
    int starts =
        Math.max(FEWEST_STARTS, Math.min(MOST_STARTS, START_BUDGET / rows.length / rows[0].length));
    MixtureFitter fitter = new MixtureFitter(covariance, starts, seed);
    int most = Math.max(1, Math.min(components, rows.length / ROWS_PER_SUBCLASS));
    GaussianMixture mixture =
        (switch (choice) {
              case GIVEN -> fitter.fit(rows, most);
              case BIC -> fitter.fitByBic(rows, most);
              case VARIATIONAL -> fitter.fitByVariationalBayes(rows, most);
            })
            .mixture();
    List<Integer> lowestFirst =
        IntStream.range(0, mixture.size())
            .filter(k -> mixture.weight(k) * rows.length > 0.01)
            .boxed()
            .sorted(Comparator.comparingDouble(k -> level(mixture.components().get(k))))
            .toList();
    List<Subclass> subclasses = new ArrayList<>();
    for (int k : lowestFirst) {
      String name = label + suffix(subclasses.size(), lowestFirst.size());
      subclasses.add(
          new Subclass(name, label, share * mixture.weight(k), mixture.components().get(k)));
    }
    return subclasses;
  }

  private static double level(Gaussian component) {
    return Arrays.stream(component.mean()).sum();
  }

  private static String suffix(int rank, int count) {
    if (count == 1) {
      return "";
    }
    return rank == 0 ? "-down" : rank == count - 1 ? "-up" : count == 3 ? "-mid" : "-mid" + rank;
  }
}
