package org.morphogene.expression.subtype;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import org.morphogene.expression.GeneScaling;
import org.morphogene.expression.Notes;
import org.morphogene.stats.Summaries;

/** How new samples are brought to the scale of a model. */
public enum ScaleMatch {
  /** As they are if they lie near the centroids; otherwise as another platform's. */
  AUTO,
  /** They were measured as the model's samples were. */
  SAME,
  /** They come from another platform. */
  OTHER;

  // The squared gaps, in typical ones, that a cohort and an unusual sample may have on one
  // platform.
  private static final double SHARED_GAP = 0.25;
  private static final double OWN_GAP = 3;

  private static final int FEWEST_FOR_GENE_MEANS = 10;

  /** Values are by sample and then gene of the model, NaN where unknown. */
  double[][] apply(SubtypeModel model, double[][] samples, Notes notes) {
    double[][] same = levelled(model, samples);
    if (this == SAME || (this == AUTO && fits(model, same))) {
      notes.note("The samples were taken to be on the model's scale, and each was placed alone.");
      return same;
    }
    if (samples.length >= FEWEST_FOR_GENE_MEANS) {
      notes.warn(
          "The samples are not on the model's scale, so each gene got the model's mean and spread;"
              + " that assumes a mix of subtypes like the model's.");
      return levelled(model, geneByGene(model.scaling(), same));
    }
    notes.warn(
        ("The samples are not on the model's scale, and fewer than %s cannot be rescaled gene by"
                + " gene; each was only stretched as a whole, so treat the calls as doubtful.")
            .formatted(FEWEST_FOR_GENE_MEANS));
    return Arrays.stream(samples)
        .map(sample -> stretched(model.scaling().genes(), sample))
        .toArray(double[][]::new);
  }

  private static double[][] levelled(SubtypeModel model, double[][] samples) {
    return Arrays.stream(samples)
        .map(sample -> model.shifted() ? SubtypeModel.levelled(sample, model.scaling()) : sample)
        .toArray(double[][]::new);
  }

  /** Samples' own gaps to their centroids average out; a platform's do not. */
  private static boolean fits(SubtypeModel model, double[][] samples) {
    double allowed = SHARED_GAP + OWN_GAP / samples.length;
    return model.parts().stream().anyMatch(part -> part.sharedGap(samples) <= allowed);
  }

  private static double[][] geneByGene(GeneScaling scaling, double[][] samples) {
    double[][] matched = new double[samples.length][scaling.genes().size()];
    for (int g = 0; g < scaling.genes().size(); g++) {
      int row = g;
      double[] values = Arrays.stream(samples).mapToDouble(sample -> sample[row]).toArray();
      GeneScaling.Gene wanted = scaling.genes().get(g);
      var found = new GeneScaling.Gene(wanted.name(), Summaries.mean(values), Summaries.sd(values));
      for (int i = 0; i < samples.length; i++) {
        matched[i][g] = wanted.mean() + wanted.sd() * found.zScore(values[i]);
      }
    }
    return matched;
  }

  /** What is left of a sample after a straight line through the genes' means, at their spread. */
  private static double[] stretched(List<GeneScaling.Gene> genes, double[] sample) {
    int[] known = IntStream.range(0, sample.length).filter(g -> !Double.isNaN(sample[g])).toArray();
    var line = new SimpleRegression();
    Arrays.stream(known).forEach(g -> line.addData(genes.get(g).mean(), sample[g]));
    double[] rest = new double[sample.length];
    Arrays.setAll(rest, g -> sample[g] - line.predict(genes.get(g).mean()));
    double wanted = Arrays.stream(known).mapToDouble(g -> Math.pow(genes.get(g).sd(), 2)).sum();
    double found = line.getSumSquaredErrors();
    double factor = found > 0 ? Math.sqrt(wanted / found) : 0;
    Arrays.setAll(rest, g -> genes.get(g).mean() + factor * rest[g]);
    return rest;
  }
}
