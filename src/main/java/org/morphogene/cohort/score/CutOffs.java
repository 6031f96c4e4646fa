package org.morphogene.cohort.score;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.morphogene.stats.Ranks;

/** Finds the scores that part ordered grades. */
final class CutOffs {
  private static final double ROUNDING = 1e-12;

  private CutOffs() {}

  /**
   * The lowest score of each grade but the first. Each cut parts the grades below it from those
   * above with the fewest errors, all grades weighing the same; of equal cuts it takes the middle.
   */
  static double[] between(double[] scores, int[] labels, int grades) {
    int[] counts = new int[grades];
    Arrays.stream(labels).forEach(label -> counts[label]++);
    int[] order = Ranks.order(scores);
    double[] cuts = new double[grades - 1];
    for (int cut = 0; cut < cuts.length; cut++) {
      double errors = 0;
      double fewest = 0;
      double first = scores[order[0]];
      double last = first;
      for (int i = 0; i < order.length; i++) {
        int label = labels[order[i]];
        errors += (label > cut ? 1.0 : -1.0) / counts[label];
        double here = scores[order[i]];
        double next = i + 1 < order.length ? scores[order[i + 1]] : Math.nextUp(here);
        if (next > here && errors <= fewest + ROUNDING) {
          first = errors < fewest - ROUNDING ? here : first;
          last = next;
          fewest = errors;
        }
      }
      cuts[cut] = last == Math.nextUp(first) ? last : (first + last) / 2;
    }
    return cuts;
  }

  static int gradeOf(double score, double[] cuts) {
    return (int) IntStream.range(0, cuts.length).filter(cut -> score >= cuts[cut]).count();
  }
}
