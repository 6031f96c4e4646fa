package org.morphogene.stats.survival;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.morphogene.stats.Interval;
import org.morphogene.stats.Ranks;

/**
 * The event-free share over time, with Greenwood's 95% band on the log scale. Ignores strata.
 *
 * @param steps one for each time at which someone has the event or is censored, earliest first
 */
public record KaplanMeier(List<Step> steps) {
  private static final Interval EVERYONE = new Interval(1, 1, 1);

  public record Step(double time, int atRisk, int events, int censored, Interval survival) {}

  public static KaplanMeier of(FollowUp followUp) {
    int[] order = Ranks.order(followUp.times());
    List<Step> steps = new ArrayList<>();
    double survival = 1;
    double logVariance = 0;
    for (int from = 0; from < order.length; ) {
      double time = followUp.time(order[from]);
      int atRisk = order.length - from;
      int events = 0;
      int end = from;
      for (; end < order.length && followUp.time(order[end]) == time; end++) {
        events += followUp.event(order[end]) ? 1 : 0;
      }
      survival *= (double) (atRisk - events) / atRisk;
      logVariance += events / ((double) atRisk * (atRisk - events));
      double reach = survival > 0 ? Math.exp(Interval.Z95 * Math.sqrt(logVariance)) : Double.NaN;
      Interval band = new Interval(survival, survival / reach, Math.min(1, survival * reach));
      steps.add(new Step(time, atRisk, events, end - from - events, band));
      from = end;
    }
    return new KaplanMeier(List.copyOf(steps));
  }

  /**
   * The event-free share at a time; undefined after the last follow-up, unless it has reached 0.
   */
  public Interval at(double time) {
    int before = stepsBefore(Math.nextUp(time));
    Interval survival = before == 0 ? EVERYONE : steps.get(before - 1).survival();
    return atRisk(time) == 0 && survival.estimate() > 0 ? Interval.UNDEFINED : survival;
  }

  /** The event-free share just before a time. */
  double before(double time) {
    int before = stepsBefore(time);
    return before == 0 ? 1 : steps.get(before - 1).survival().estimate();
  }

  /** How many are followed to this time or longer. */
  public int atRisk(double time) {
    int before = stepsBefore(time);
    return before == steps.size() ? 0 : steps.get(before).atRisk();
  }

  public double lastTime() {
    return steps.isEmpty() ? 0 : steps.get(steps.size() - 1).time();
  }

  /** When the curve and its band fall to a half; NaN where they never do. */
  public Interval median() {
    return new Interval(
        halfway(Interval::estimate), halfway(Interval::low), halfway(Interval::high));
  }

  /** A curve that rests at exactly a half has its median in the middle of that stretch. */
  private double halfway(ToDoubleFunction<Interval> curve) {
    double reached = Double.NaN;
    for (Step step : steps) {
      double share = curve.applyAsDouble(step.survival());
      if (Double.isNaN(reached) && share < 0.5 + 1e-9) {
        reached = step.time();
      }
      if (share < 0.5 - 1e-9) {
        return (reached + step.time()) / 2;
      }
    }
    return reached;
  }

  private int stepsBefore(double time) {
    int low = 0;
    int high = steps.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (steps.get(middle).time() < time) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
