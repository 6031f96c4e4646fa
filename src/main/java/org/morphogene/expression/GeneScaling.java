package org.morphogene.expression;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.morphogene.stats.Summaries;

/** Each gene's mean and spread in one cohort. Saved in a model, it scales new samples alike. */
public record GeneScaling(List<Gene> genes) {

  /** The standard deviation divides by n - 1. */
  public record Gene(String name, double mean, double sd) {
    /** A gene that did not vary has no z-score but zero. */
    public double zScore(double value) {
      return sd > 0 ? (value - mean) / sd : Double.isNaN(value) ? value : 0;
    }
  }

  public GeneScaling {
    genes = List.copyOf(genes);
  }

  /** Missing values are skipped. */
  public static GeneScaling of(ExpressionMatrix cohort) {
    double[][] values = cohort.values();
    return new GeneScaling(
        IntStream.range(0, values.length)
            .mapToObj(
                g ->
                    new Gene(
                        cohort.genes().get(g), Summaries.mean(values[g]), Summaries.sd(values[g])))
            .toList());
  }

  /** A row for each gene of this scaling, found by name. It is all NaN if the gene is absent. */
  public ExpressionMatrix zScores(ExpressionMatrix matrix) {
    double[][] scores = new double[genes.size()][matrix.sampleCount()];
    for (int g = 0; g < scores.length; g++) {
      Gene gene = genes.get(g);
      OptionalInt row = matrix.find(gene.name);
      if (row.isPresent()) {
        double[] values = matrix.values()[row.getAsInt()];
        Arrays.setAll(scores[g], sample -> gene.zScore(values[sample]));
      } else {
        Arrays.fill(scores[g], Double.NaN);
      }
    }
    return new ExpressionMatrix(genes.stream().map(Gene::name).toList(), matrix.samples(), scores);
  }

  /** The genes of this scaling that the matrix lacks. */
  public List<String> absentFrom(ExpressionMatrix matrix) {
    return genes.stream().map(Gene::name).filter(name -> matrix.find(name).isEmpty()).toList();
  }
}
