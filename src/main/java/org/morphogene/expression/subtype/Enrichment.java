package org.morphogene.expression.subtype;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.HypergeometricDistribution;
import org.morphogene.core.InputException;
import org.morphogene.expression.ExpressionMatrix;
import org.morphogene.expression.GeneSet;
import org.morphogene.stats.PValues;
import org.morphogene.table.CellText;

/**
 * How over-represented a gene set is among the genes most raised in a cluster.
 *
 * @param size the set's genes in the table
 * @param genes those of them among the most raised, strongest first
 * @param fold their number over that expected by chance
 * @param p of Fisher's one-sided test
 */
public record Enrichment(
    String set, int size, List<String> genes, double fold, double p, double fdr) {
  private static final int TOP_GENES = 200;

  /** Sets with fewer genes than this in the table are not tested. */
  private static final int FEWEST_GENES = 5;

  /** A set by its rows in a table. */
  public record Members(String set, int[] rows) {
    /** The sets that can be tested. Refuses sets of which none can. */
    public static List<Members> of(List<GeneSet> sets, ExpressionMatrix matrix) {
      List<Members> testable =
          sets.stream()
              .map(set -> new Members(set.name(), rows(set, matrix)))
              .filter(members -> members.rows.length >= FEWEST_GENES)
              .toList();
      if (testable.isEmpty() && !sets.isEmpty()) {
        throw new InputException(
            "No gene set has %s genes in the table: the sets name genes like %s, and the table like %s."
                .formatted(
                    FEWEST_GENES,
                    CellText.list(sets.get(0).genes()),
                    CellText.list(matrix.genes())));
      }
      return testable;
    }

    private static int[] rows(GeneSet set, ExpressionMatrix matrix) {
      return set.genes().stream().flatMapToInt(g -> matrix.find(g).stream()).distinct().toArray();
    }
  }

  /** By the number of each cluster that has markers; empty without sets. */
  public static Map<Integer, List<Enrichment>> byCluster(SubtypeStudy study, List<Members> sets) {
    Map<Integer, List<Enrichment>> found = new TreeMap<>();
    if (!sets.isEmpty()) {
      List<String> names = study.data().matrix().genes();
      study.markers().forEach((cluster, markers) -> found.put(cluster, of(markers, sets, names)));
    }
    return found;
  }

  /** For the 200 most raised genes, or a tenth of all if that is fewer. By rising p. */
  static List<Enrichment> of(Markers markers, List<Members> sets, List<String> names) {
    int[] ranking = markers.ranking();
    int[] ranks = new int[ranking.length];
    IntStream.range(0, ranking.length).forEach(rank -> ranks[ranking[rank]] = rank);
    int top = Math.max(1, Math.min(TOP_GENES, names.size() / 10));
    List<List<String>> hits =
        sets.stream()
            .map(set -> Arrays.stream(set.rows).map(row -> ranks[row]).filter(rank -> rank < top))
            .map(found -> found.sorted().mapToObj(rank -> names.get(ranking[rank])).toList())
            .toList();
    double[] p = new double[sets.size()];
    Arrays.setAll(
        p,
        s ->
            new HypergeometricDistribution(null, names.size(), sets.get(s).rows.length, top)
                .upperCumulativeProbability(hits.get(s).size()));
    double[] fdr = PValues.fdr(p);
    return IntStream.range(0, sets.size())
        .mapToObj(
            s -> {
              int size = sets.get(s).rows.length;
              double fold = hits.get(s).size() / (top * (double) size / names.size());
              return new Enrichment(sets.get(s).set, size, hits.get(s), fold, p[s], fdr[s]);
            })
        .sorted(Comparator.comparingDouble(Enrichment::p))
        .toList();
  }
}
