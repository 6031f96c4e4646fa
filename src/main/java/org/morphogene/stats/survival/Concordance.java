package org.morphogene.stats.survival;

import java.util.Arrays;
import java.util.List;
import org.morphogene.stats.Interval;
import org.morphogene.stats.Ranks;
import org.morphogene.stats.survival.RiskSets.Entry;

/** How often the patient with the earlier event has the higher risk; ties in risk count half. */
final class Concordance {
  /** The rank of each position's risk, from 1; ties share one. */
  private final int[] ranks;

  /** A Fenwick tree of the ranks of the patients being compared with. */
  private final int[] tree;

  private int held;

  // For each position: the pairs that it is in, and the concordant less the discordant of them.
  private final double[] pairs;
  private final double[] lead;

  private Concordance(double[] risks) {
    ranks = Arrays.stream(Ranks.of(risks)).mapToInt(rank -> (int) rank).toArray();
    tree = new int[risks.length + 1];
    pairs = new double[risks.length];
    lead = new double[risks.length];
  }

  /** With the infinitesimal jackknife's interval. The risks are in the order of the risk sets. */
  static Interval of(RiskSets sets, double[] risks) {
    Concordance count = new Concordance(risks);
    int first = 0;
    for (int e = 1; e <= sets.entries.size(); e++) {
      if (e == sets.entries.size() || sets.entries.get(e).opensStratum()) {
        count.stratum(sets.entries.subList(first, e));
        first = e;
      }
    }
    double total = Arrays.stream(count.pairs).sum() / 2;
    double somers = Arrays.stream(count.lead).sum() / 2 / total;
    double variance = 0;
    for (int at = 0; at < risks.length; at++) {
      double influence = (count.lead[at] - somers * count.pairs[at]) / (2 * total);
      variance += influence * influence;
    }
    double index = (somers + 1) / 2;
    double reach = Interval.Z95 * Math.sqrt(variance);
    return new Interval(index, Math.max(0, index - reach), Math.min(1, index + reach));
  }

  private void stratum(List<Entry> entries) {
    for (Entry entry : entries) {
      hold(entry.joined(), entry.firstEvent(), 1);
      compare(entry.firstEvent(), entry.end(), 1);
      hold(entry.firstEvent(), entry.end(), 1);
    }
    hold(entries.get(0).start(), entries.get(entries.size() - 1).end(), -1);
    // The same pairs again, credited to the patient who was followed for longer.
    for (int e = entries.size() - 1; e >= 0; e--) {
      Entry entry = entries.get(e);
      compare(entry.firstEvent(), entry.end(), -1);
      hold(entry.firstEvent(), entry.end(), 1);
      compare(entry.joined(), entry.firstEvent(), -1);
    }
    entries.forEach(entry -> hold(entry.firstEvent(), entry.end(), -1));
  }

  private void hold(int from, int to, int change) {
    for (int at = from; at < to; at++) {
      for (int node = ranks[at]; node < tree.length; node += node & -node) {
        tree[node] += change;
      }
      held += change;
    }
  }

  private void compare(int from, int to, int sign) {
    for (int at = from; at < to; at++) {
      int lower = heldUpTo(ranks[at] - 1);
      int higher = held - heldUpTo(ranks[at]);
      pairs[at] += held;
      lead[at] += sign * (lower - higher);
    }
  }

  private int heldUpTo(int rank) {
    int count = 0;
    for (int node = rank; node > 0; node -= node & -node) {
      count += tree[node];
    }
    return count;
  }
}
