package org.morphogene.stats.survival;

import java.util.ArrayList;
import java.util.List;
import org.morphogene.stats.Ranks;

/**
 * The patients by stratum and then latest first, so that those at risk at any time are a run from
 * the start of the stratum.
 */
final class RiskSets {
  /**
   * A time with events. Positions {@code start} to {@code end} (exclusive) are at risk, and those
   * from {@code firstEvent} have the event. Those from {@code joined} were not yet at risk at the
   * stratum's previous entry.
   */
  record Entry(double time, int start, int joined, int firstEvent, int end) {
    int events() {
      return end - firstEvent;
    }

    boolean opensStratum() {
      return joined == start;
    }
  }

  /** The patient at each position. */
  final int[] order;

  final List<Entry> entries = new ArrayList<>();

  RiskSets(FollowUp followUp) {
    order = byStratumLatestFirst(followUp);
    int start = 0;
    int joined = 0;
    for (int from = 0; from < order.length; ) {
      int stratum = followUp.stratum(order[from]);
      if (stratum != followUp.stratum(order[start])) {
        start = from;
        joined = from;
      }
      double time = followUp.time(order[from]);
      int end = from;
      int firstEvent = from;
      for (; end < order.length && followUp.stratum(order[end]) == stratum; end++) {
        int patient = order[end];
        if (followUp.time(patient) != time) {
          break;
        }
        if (!followUp.event(patient)) {
          order[end] = order[firstEvent];
          order[firstEvent++] = patient;
        }
      }
      if (firstEvent < end) {
        entries.add(new Entry(time, start, joined, firstEvent, end));
        joined = end;
      }
      from = end;
    }
  }

  private static int[] byStratumLatestFirst(FollowUp followUp) {
    int[] byTime = Ranks.order(followUp.times());
    int strata = 0;
    for (int patient : byTime) {
      strata = Math.max(strata, followUp.stratum(patient) + 1);
    }
    int[] ends = new int[strata];
    for (int patient : byTime) {
      ends[followUp.stratum(patient)]++;
    }
    for (int stratum = 1; stratum < strata; stratum++) {
      ends[stratum] += ends[stratum - 1];
    }
    int[] order = new int[byTime.length];
    for (int patient : byTime) {
      order[--ends[followUp.stratum(patient)]] = patient;
    }
    return order;
  }
}
