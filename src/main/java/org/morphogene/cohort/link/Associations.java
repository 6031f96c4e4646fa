package org.morphogene.cohort.link;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.morphogene.core.Work;
import org.morphogene.expression.ExpressionMatrix;
import org.morphogene.learn.Matrices;
import org.morphogene.stats.PValues;
import org.morphogene.stats.Ranks;

/**
 * Spearman's correlation of every feature with every gene or signature.
 *
 * @param tests the number of pairs, all of which count towards the false discovery rate
 * @param pairs those with a p-value up to the limit asked for, the smallest first
 */
public record Associations(long tests, List<Pair> pairs) {
  public static final double DISCOVERY = 0.05;
  public static final int FEWEST_PATIENTS = 10;

  private static final int FEATURES_AT_ONCE = 64;

  /** {@code fdr} is exact up to the limit on p, and otherwise an upper bound. */
  public record Pair(
      String feature, String target, int patients, double rho, double p, double fdr) {}

  /** The targets have the same samples as the features, and no missing values. */
  public static Associations of(
      ExpressionMatrix features, ExpressionMatrix targets, double largestP, Work work) {
    // Features that lack the same patients share one ranking of the targets.
    Map<List<Integer>, List<Integer>> byPatients = new LinkedHashMap<>();
    for (int j = 0; j < features.geneCount(); j++) {
      double[] values = features.values()[j];
      List<Integer> known =
          IntStream.range(0, values.length).filter(s -> !Double.isNaN(values[s])).boxed().toList();
      if (known.size() >= FEWEST_PATIENTS) {
        byPatients.computeIfAbsent(known, patients -> new ArrayList<>()).add(j);
      }
    }
    List<Map.Entry<List<Integer>, List<Integer>>> groups = List.copyOf(byPatients.entrySet());
    List<Associations> parts =
        work.map(
            "Correlations",
            groups.size(),
            g -> {
              int[] patients = ints(groups.get(g).getKey());
              return unadjusted(
                  Ranked.of(features.selectGenes(ints(groups.get(g).getValue())), patients),
                  Ranked.of(targets, patients),
                  patients.length,
                  largestP);
            });
    long tests = parts.stream().mapToLong(Associations::tests).sum();
    List<Pair> pairs =
        parts.stream()
            .flatMap(part -> part.pairs.stream())
            .sorted(Comparator.comparingDouble(Pair::p))
            .toList();
    double[] rates = PValues.fdr(pairs.stream().mapToDouble(Pair::p).toArray());
    double untold = (double) tests / pairs.size();
    return new Associations(
        tests,
        IntStream.range(0, rates.length)
            .mapToObj(i -> withRate(pairs.get(i), Math.min(1, rates[i] * untold)))
            .toList());
  }

  public List<Pair> discoveries() {
    return pairs.stream().filter(pair -> pair.fdr <= DISCOVERY).toList();
  }

  private static Pair withRate(Pair pair, double fdr) {
    return new Pair(pair.feature, pair.target, pair.patients, pair.rho, pair.p, fdr);
  }

  private static int[] ints(List<Integer> values) {
    return values.stream().mapToInt(Integer::intValue).toArray();
  }

  private static Associations unadjusted(
      Ranked features, Ranked targets, int patients, double largestP) {
    List<Pair> pairs = new ArrayList<>();
    double degrees = patients - 2.0;
    double limit = new TDistribution(null, degrees).inverseCumulativeProbability(1 - largestP / 2);
    double weakest = largestP >= 1 ? 0 : limit / Math.sqrt(degrees + limit * limit);
    float[][] byPatient = new float[patients][targets.rows.length];
    for (int t = 0; t < targets.rows.length; t++) {
      for (int s = 0; s < patients; s++) {
        byPatient[s][t] = targets.rows[t][s];
      }
    }
    for (int from = 0; from < features.rows.length; from += FEATURES_AT_ONCE) {
      int to = Math.min(features.rows.length, from + FEATURES_AT_ONCE);
      float[][] rhos = Matrices.multiply(Arrays.copyOfRange(features.rows, from, to), byPatient);
      for (int f = from; f < to; f++) {
        for (int t = 0; t < targets.rows.length; t++) {
          double rho = Math.max(-1, Math.min(1, rhos[f - from][t]));
          if (Math.abs(rho) >= weakest) {
            double p = PValues.student(rho * Math.sqrt(degrees / (1 - rho * rho)), degrees);
            pairs.add(
                new Pair(
                    features.names.get(f), targets.names.get(t), patients, rho, p, Double.NaN));
          }
        }
      }
    }
    return new Associations((long) features.rows.length * targets.rows.length, pairs);
  }

  /** Ranks, centred and of length 1, so that a product of two rows is their correlation. */
  private record Ranked(List<String> names, float[][] rows) {
    /**
     * Where most patients tie, the few others would line up by chance far more often than p says.
     */
    static Ranked of(ExpressionMatrix matrix, int[] patients) {
      List<String> names = new ArrayList<>();
      List<float[]> rows = new ArrayList<>();
      for (int j = 0; j < matrix.geneCount(); j++) {
        double[] values = matrix.values()[j];
        double[] ranks = Ranks.of(Arrays.stream(patients).mapToDouble(s -> values[s]).toArray());
        float[] row = new float[ranks.length];
        int[] ties = new int[2 * ranks.length + 1];
        for (int s = 0; s < row.length; s++) {
          row[s] = (float) ranks[s];
          ties[(int) (2 * ranks[s])]++;
        }
        if (4 * Arrays.stream(ties).max().orElseThrow() <= 3 * row.length) {
          Matrices.centre(row);
          Matrices.scale(row, 1 / Math.sqrt(Matrices.dot(row, row)));
          names.add(matrix.genes().get(j));
          rows.add(row);
        }
      }
      return new Ranked(names, rows.toArray(float[][]::new));
    }
  }
}
