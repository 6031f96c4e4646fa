package org.morphogene.cluster;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.morphogene.core.Seeds;
import org.morphogene.core.Work;
import org.morphogene.learn.Matrices;
import org.morphogene.learn.Pca;

/**
 * The samples' inner products, from which every resampled data set is made without another look at
 * the variables. These are dealt into random blocks, and a subset of them is a sum of blocks.
 */
public final class SampleSpace {
  private static final int BLOCKS = 12;

  /** One data set of the ensemble: some samples, their distances and their principal components. */
  record View(int[] samples, Distances distances, Points points) {
    View among(int[] kept) {
      return new View(
          kept, distances.among(kept), new Points(Matrices.pick(points.columns(), kept)));
    }
  }

  private final float[][][] blocks;
  private final Pca pca;
  private final View whole;

  /**
   * @param variables one row per variable, each with mean 0, and not all of them constant
   * @param components how many principal components serve the methods that need coordinates
   */
  public SampleSpace(float[][] variables, int components, long seed, Work work) {
    int[] dealt = Draws.distinct(variables.length, variables.length, Seeds.stream(seed));
    int count = Math.min(BLOCKS, variables.length);
    blocks =
        work.map("Comparing samples", count, b -> block(variables, dealt, b, count))
            .toArray(float[][][]::new);
    float[][] gram = Matrices.symmetric(blocks);
    pca = Pca.ofGram(gram, components);
    int[] everyone = IntStream.range(0, gram.length).toArray();
    whole = new View(everyone, Distances.ofGram(gram), new Points(pca.scores()));
  }

  public int size() {
    return whole.samples.length;
  }

  public Pca pca() {
    return pca;
  }

  View whole() {
    return whole;
  }

  /** All samples on half of the variables, projected on the components of the whole. */
  View onRandomHalf(SplittableRandom random) {
    float[][] gram =
        Matrices.symmetric(
            Arrays.stream(Draws.distinct((blocks.length + 1) / 2, blocks.length, random))
                .mapToObj(b -> blocks[b])
                .toArray(float[][][]::new));
    float[][] scores = Matrices.multiply(pca.axes(), gram);
    for (int c = 0; c < scores.length; c++) {
      Matrices.scale(scores[c], 1 / Math.sqrt(pca.squares()[c]));
    }
    return new View(whole.samples, Distances.ofGram(gram), new Points(scores));
  }

  private static float[][] block(float[][] variables, int[] dealt, int block, int blocks) {
    return Matrices.lowerGram(
        IntStream.iterate(block, i -> i < dealt.length, i -> i + blocks)
            .mapToObj(i -> variables[dealt[i]])
            .toArray(float[][]::new));
  }
}
