package org.morphogene.cluster;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Entropy clustering in the manner of ENCLUS. Dimensions are cut into bins, and joined into
 * subspaces for as long as the entropy of the cells stays under a threshold. In the best subspace,
 * every cell follows its nearest denser cell, up to one of k peaks.
 */
final class EntropyGrid {
  private static final int DIMENSIONS = 6;

  /** The threshold is the entropy of cells that hold this many samples each. */
  private static final double SAMPLES_PER_CELL = 2.5;

  /** Cells are numbered from 0 in the order met; {@code order} is the entropy short of uniform. */
  private record Subspace(int[] dimensions, int[] cells, int[] sizes, double order) {
    double entropy() {
      return EntropyGrid.entropy(sizes, cells.length);
    }
  }

  private final int[] cells;
  private final int[] byDensity;
  private final int[] denser;
  private final int[] peaks;

  /** The grid's position is random. */
  EntropyGrid(Points all, SplittableRandom random) {
    Points points = all.first(DIMENSIONS);
    int binCount = Math.max(4, (int) Math.cbrt(points.size()));
    int[][] bins = new int[points.dimensions()][];
    Arrays.setAll(bins, d -> bins(points.columns()[d], binCount, random.nextDouble()));
    Subspace best = bestSubspace(bins, binCount + 1);
    cells = best.cells;
    int[] sizes = best.sizes;
    double[][] centres = new double[sizes.length][best.dimensions.length];
    for (int i = 0; i < cells.length; i++) {
      for (int d = 0; d < best.dimensions.length; d++) {
        centres[cells[i]][d] += points.columns()[best.dimensions[d]][i] / sizes[cells[i]];
      }
    }
    float[][] between = Distances.euclidean(centres).rows();
    byDensity = sorted(Arrays.stream(sizes).asDoubleStream().toArray());
    denser = new int[sizes.length];
    double[] prominence = new double[sizes.length];
    prominence[byDensity[0]] = Double.POSITIVE_INFINITY;
    for (int rank = 1; rank < sizes.length; rank++) {
      int cell = byDensity[rank];
      denser[cell] = byDensity[0];
      for (int before = 1; before < rank; before++) {
        if (between[cell][byDensity[before]] < between[cell][denser[cell]]) {
          denser[cell] = byDensity[before];
        }
      }
      prominence[cell] = sizes[cell] * (double) between[cell][denser[cell]];
    }
    peaks = sorted(prominence);
  }

  /** Fewer than k clusters if fewer cells are occupied. */
  int[] cut(int k) {
    int[] clusters = new int[peaks.length];
    Arrays.fill(clusters, -1);
    for (int peak = 0; peak < Math.min(k, peaks.length); peak++) {
      clusters[peaks[peak]] = peak;
    }
    for (int cell : byDensity) {
      if (clusters[cell] < 0) {
        clusters[cell] = clusters[denser[cell]];
      }
    }
    return Arrays.stream(cells).map(cell -> clusters[cell]).toArray();
  }

  /** Every subspace grows from the first dimension, where most of the variance is. */
  private static Subspace bestSubspace(int[][] bins, int binCount) {
    int n = bins[0].length;
    double threshold = Math.log(n / SAMPLES_PER_CELL);
    var whole = new Subspace(new int[0], new int[n], new int[] {n}, 0);
    List<Subspace> kept = new ArrayList<>(List.of(join(whole, 0, bins[0], binCount)));
    for (int next = 0; next < kept.size(); next++) {
      Subspace from = kept.get(next);
      for (int d = from.dimensions[from.dimensions.length - 1] + 1; d < bins.length; d++) {
        Subspace joined = join(from, d, bins[d], binCount);
        if (joined.entropy() <= threshold) {
          kept.add(joined);
        }
      }
    }
    return kept.stream().max(Comparator.comparingDouble(Subspace::order)).orElseThrow();
  }

  private static Subspace join(Subspace from, int dimension, int[] bins, int binCount) {
    int[] numbers = new int[from.sizes.length * binCount];
    int[] cells = new int[bins.length];
    int count = 0;
    for (int i = 0; i < cells.length; i++) {
      int key = from.cells[i] * binCount + bins[i];
      if (numbers[key] == 0) {
        numbers[key] = ++count;
      }
      cells[i] = numbers[key] - 1;
    }
    int[] dimensions = Arrays.copyOf(from.dimensions, from.dimensions.length + 1);
    dimensions[from.dimensions.length] = dimension;
    int[] sizes = Labels.sizes(cells, count);
    double uniform = dimensions.length * Math.log(binCount);
    return new Subspace(dimensions, cells, sizes, uniform - entropy(sizes, cells.length));
  }

  private static double entropy(int[] sizes, double total) {
    return -Arrays.stream(sizes).mapToDouble(size -> size / total * Math.log(size / total)).sum();
  }

  private static int[] bins(float[] values, int count, double offset) {
    float least = values[0];
    float most = values[0];
    for (float value : values) {
      least = Math.min(least, value);
      most = Math.max(most, value);
    }
    double perUnit = most > least ? count / ((double) most - least) : 0;
    int[] bins = new int[values.length];
    for (int i = 0; i < bins.length; i++) {
      bins[i] = Math.min(count, (int) ((values[i] - least) * perUnit + offset));
    }
    return bins;
  }

  private static int[] sorted(double[] keys) {
    return IntStream.range(0, keys.length)
        .boxed()
        .sorted(Comparator.comparingDouble(i -> -keys[i]))
        .mapToInt(i -> i)
        .toArray();
  }
}
