package org.morphogene.expression;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;

/** Values by gene and sample. Matrices share rows, so treat the arrays as read-only. */
public final class ExpressionMatrix {
  private final List<String> genes;
  private final List<String> samples;
  private final double[][] values;
  private final GeneIndex index;

  /** {@code values[gene][sample]}, with NaN where a value is missing. The array is not copied. */
  public ExpressionMatrix(List<String> genes, List<String> samples, double[][] values) {
    if (values.length != genes.size()
        || Arrays.stream(values).anyMatch(row -> row.length != samples.size())) {
      throw new IllegalArgumentException("The values do not fit the genes and samples");
    }
    this.genes = List.copyOf(genes);
    this.samples = List.copyOf(samples);
    this.values = values;
    index = new GeneIndex(this.genes);
  }

  public List<String> genes() {
    return genes;
  }

  public List<String> samples() {
    return samples;
  }

  /** By gene, then sample. */
  public double[][] values() {
    return values;
  }

  public int geneCount() {
    return genes.size();
  }

  public int sampleCount() {
    return samples.size();
  }

  /** The row of a gene under any of its names; see {@link GeneIndex}. */
  public OptionalInt find(String gene) {
    return index.find(gene);
  }

  /** A copy of one sample's values. */
  public double[] sample(int sample) {
    return Arrays.stream(values).mapToDouble(row -> row[sample]).toArray();
  }

  public long missingCount() {
    long missing = 0;
    for (double[] row : values) {
      for (double value : row) {
        missing += Double.isNaN(value) ? 1 : 0;
      }
    }
    return missing;
  }

  public ExpressionMatrix selectGenes(int[] rows) {
    return new ExpressionMatrix(
        Arrays.stream(rows).mapToObj(genes::get).toList(),
        samples,
        Arrays.stream(rows).mapToObj(row -> values[row]).toArray(double[][]::new));
  }

  public ExpressionMatrix selectSamples(int[] columns) {
    double[][] picked = new double[values.length][columns.length];
    for (int gene = 0; gene < values.length; gene++) {
      for (int i = 0; i < columns.length; i++) {
        picked[gene][i] = values[gene][columns[i]];
      }
    }
    return new ExpressionMatrix(
        genes, Arrays.stream(columns).mapToObj(samples::get).toList(), picked);
  }

  /** With each gene's values replaced by what {@code change} returns for them. */
  public ExpressionMatrix mapGenes(UnaryOperator<double[]> change) {
    return new ExpressionMatrix(
        genes, samples, Arrays.stream(values).map(change).toArray(double[][]::new));
  }
}
