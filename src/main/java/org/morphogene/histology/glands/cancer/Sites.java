package org.morphogene.histology.glands.cancer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.morphogene.histology.shapes.Geometry;
import org.morphogene.stats.spatial.PointIndex;

/**
 * The lumens of one image as the sites of a Markov field.
 *
 * @param neighbours mutual
 */
public record Sites(List<Geometry> lumens, int[][] neighbours, double[] nearestUm) {
  private static final double NEIGHBOUR_UM = 900;

  /** With every lumen within reach, hundreds would outvote a lumen's own evidence. */
  private static final int NEAREST = 6;

  public static Sites of(List<Geometry> lumens) {
    PointIndex index =
        new PointIndex(
            lumens.stream().mapToDouble(Geometry::x).toArray(),
            lumens.stream().mapToDouble(Geometry::y).toArray());
    List<IntStream.Builder> links = new ArrayList<>();
    lumens.forEach(lumen -> links.add(IntStream.builder()));
    double[] nearestUm = new double[lumens.size()];
    Arrays.fill(nearestUm, NEIGHBOUR_UM);
    int[] near = new int[NEAREST + 1];
    double[] squared = new double[near.length];
    for (int i = 0; i < lumens.size(); i++) {
      int count = index.nearest(lumens.get(i).x(), lumens.get(i).y(), near, squared);
      for (int n = 0; n < count; n++) {
        if (near[n] != i && squared[n] <= NEIGHBOUR_UM * NEIGHBOUR_UM) {
          links.get(i).add(near[n]);
          links.get(near[n]).add(i);
          nearestUm[i] = Math.min(nearestUm[i], Math.sqrt(squared[n]));
        }
      }
    }
    return new Sites(
        lumens,
        links.stream()
            .map(each -> each.build().sorted().distinct().toArray())
            .toArray(int[][]::new),
        nearestUm);
  }

  double[][] values(List<Trait> traits) {
    double[][] values = new double[lumens.size()][traits.size()];
    for (int i = 0; i < values.length; i++) {
      for (int t = 0; t < traits.size(); t++) {
        values[i][t] = traits.get(t).of(lumens.get(i), nearestUm[i]);
      }
    }
    return values;
  }
}
