package org.morphogene.expression.subtype;

import java.util.Arrays;
import java.util.List;
import org.morphogene.cluster.Agreement;
import org.morphogene.cluster.Consensus;
import org.morphogene.cluster.Ensemble;
import org.morphogene.cluster.Recommendation;
import org.morphogene.cluster.RotationTest;
import org.morphogene.cluster.SampleSpace;
import org.morphogene.cluster.Tempering;
import org.morphogene.core.InputException;
import org.morphogene.core.Work;
import org.morphogene.learn.Matrices;
import org.morphogene.learn.Pca;

/**
 * The subtypes of one set of samples.
 *
 * @param genes the rows that were clustered on
 * @param byK the answers for k = 2, 3, ...
 * @param chosen for the k that was asked for, or else recommended
 * @param pictured the same, or the best division where {@code chosen} is none
 * @param agreement the consensus matrix of {@code pictured}
 * @param markers for each cluster of {@code chosen}; none if there is one cluster
 */
public record Subtypes(
    int[] genes,
    Recommendation recommendation,
    List<Consensus> byK,
    Consensus chosen,
    Consensus pictured,
    Agreement agreement,
    Pca pca,
    List<Markers> markers) {

  public static final int FEWEST_SAMPLES = 2 * Recommendation.SMALLEST_CLUSTER;

  private static final int FEWEST_COMPONENTS = 20;

  /**
   * @param values by gene and sample, on a log scale, with none missing
   */
  public static Subtypes find(double[][] values, SubtypeSettings settings, long seed, Work work) {
    int n = values[0].length;
    int maxK =
        Math.max(
            settings.k().orElse(2),
            Math.min(settings.ensemble().maxK(), n / Recommendation.SMALLEST_CLUSTER));
    float[][] all = Arrays.stream(values).map(Subtypes::centred).toArray(float[][]::new);
    float[][] scaled = settings.zScores() ? standardised(all) : all;
    work.progress("Selecting genes", 0, 1);
    int[] genes = GeneSelection.of(scaled, settings.geneShare(), seed);
    if (genes.length == 0) {
      throw new InputException("All samples have the same values, so there is nothing to cluster.");
    }
    float[][] selected = Arrays.stream(genes).mapToObj(g -> scaled[g]).toArray(float[][]::new);
    var space =
        new SampleSpace(
            settings.tempered() ? Tempering.of(selected) : selected,
            Math.max(FEWEST_COMPONENTS, maxK + 1),
            seed,
            work);
    var ensemble = new Ensemble(space, settings.ensemble().withMaxK(maxK), seed, work);
    var recommendation =
        Recommendation.of(ensemble.byK(), RotationTest.of(selected, maxK, seed, work));
    int k = settings.k().orElse(recommendation.k());
    int picturedK =
        k > 1 ? k : recommendation.k() > 1 ? recommendation.k() : recommendation.runnerUp();
    Consensus pictured = ensemble.byK().get(picturedK - 2);
    return new Subtypes(
        genes,
        recommendation,
        ensemble.byK(),
        k > 1 ? pictured : Consensus.undivided(n),
        pictured,
        ensemble.agreement(picturedK),
        space.pca(),
        k > 1 ? Markers.of(all, pictured.labels(), k, seed, work) : List.of());
  }

  /** Subtracts the first value before rounding, so that a constant gene becomes exactly 0. */
  private static float[] centred(double[] gene) {
    float[] centred = new float[gene.length];
    for (int i = 0; i < gene.length; i++) {
      centred[i] = (float) (gene[i] - gene[0]);
    }
    Matrices.centre(centred);
    return centred;
  }

  private static float[][] standardised(float[][] genes) {
    float[][] scaled = Arrays.stream(genes).map(float[]::clone).toArray(float[][]::new);
    for (float[] gene : scaled) {
      double variance = Matrices.dot(gene, gene) / (gene.length - 1);
      Matrices.scale(gene, variance > 0 ? 1 / Math.sqrt(variance) : 0);
    }
    return scaled;
  }
}
