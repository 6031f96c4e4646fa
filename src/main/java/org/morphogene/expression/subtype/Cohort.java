package org.morphogene.expression.subtype;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.morphogene.core.InputException;
import org.morphogene.expression.Dataset;
import org.morphogene.expression.ExpressionMatrix;
import org.morphogene.expression.Normalise;
import org.morphogene.expression.Notes;

/**
 * Samples that are ready to be clustered.
 *
 * @param data with no missing value
 * @param centred whether every sample was shifted to the same median
 * @param statuses each sample's part
 * @param her2Rule null unless the cohort is split and has the amplicon genes
 */
public record Cohort(
    Dataset data, boolean centred, List<Her2Status> statuses, @Nullable Her2Rule her2Rule) {
  private static final int MOST_SAMPLES = 10_000;

  /** The median of a small panel of genes follows the biology, not the array. */
  private static final int FEWEST_GENES_TO_CENTRE = 100;

  /** From data on a log scale. */
  public static Cohort normalised(Dataset data, boolean centre, Notes notes) {
    ExpressionMatrix matrix = data.matrix();
    if (matrix.sampleCount() > MOST_SAMPLES) {
      throw new InputException(
          "%s has %s samples, and clustering takes at most %s; choose some by a clinical column."
              .formatted(data.source(), matrix.sampleCount(), MOST_SAMPLES));
    }

    boolean centred = centre && matrix.geneCount() >= FEWEST_GENES_TO_CENTRE;
    matrix = Normalise.impute(centred ? Normalise.centreArrays(matrix, notes) : matrix, notes);
    return new Cohort(
        data.with(matrix),
        centred,
        Collections.nCopies(matrix.sampleCount(), Her2Status.ANY),
        null);
  }

  /** By a clinical column where one is named and decides, and otherwise by the amplicon genes. */
  public Cohort splitByHer2(@Nullable String column, long seed, Notes notes) {
    Her2Rule rule = Her2Rule.fit(data.matrix(), seed).orElse(null);
    return new Cohort(data, centred, Her2Status.of(data, column, rule, notes), rule);
  }
}
