package org.morphogene.stats.survival;

import java.util.function.IntPredicate;
import org.morphogene.stats.Interval;

/**
 * How well a call of high risk predicts the event. NaN where a measure is undefined.
 *
 * @param eventFree the event-free share of everyone: the NPV of calling all patients low risk
 */
public record Accuracy(
    double sensitivity, double specificity, Interval ppv, Interval npv, double eventFree) {

  /** Counts an event at any time, and everyone else as event-free. */
  public static Accuracy plain(FollowUp followUp, IntPredicate highRisk) {
    FollowUp high = followUp.where(highRisk);
    FollowUp low = followUp.where(highRisk.negate());
    int lowFree = low.size() - low.eventCount();
    double free = followUp.size() - followUp.eventCount();
    return new Accuracy(
        high.eventCount() / (double) followUp.eventCount(),
        lowFree / free,
        Interval.ofShare(high.eventCount(), high.size()),
        Interval.ofShare(lowFree, low.size()),
        free / followUp.size());
  }

  /**
   * By a given time, from Kaplan-Meier curves (Heagerty, Lumley and Pepe 2000). Their sensitivity
   * and specificity can pass 1 when the groups are censored unequally, and are then cut to 1.
   */
  public static Accuracy at(double time, FollowUp followUp, IntPredicate highRisk) {
    FollowUp high = followUp.where(highRisk);
    double highShare = (double) high.size() / followUp.size();
    double free = KaplanMeier.of(followUp).at(time).estimate();
    Interval highFree = KaplanMeier.of(high).at(time);
    Interval lowFree = KaplanMeier.of(followUp.where(highRisk.negate())).at(time);
    return new Accuracy(
        Math.min(1, (1 - highFree.estimate()) * highShare / (1 - free)),
        Math.min(1, lowFree.estimate() * (1 - highShare) / free),
        new Interval(1 - highFree.estimate(), 1 - highFree.high(), 1 - highFree.low()),
        lowFree,
        free);
  }
}
