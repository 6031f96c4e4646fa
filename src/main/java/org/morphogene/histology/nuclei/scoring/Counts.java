package org.morphogene.histology.nuclei.scoring;

/** Dots, detections and the pairs among them. A score without a denominator is NaN. */
public record Counts(long dots, long detections, long matched) {
  public static final Counts ZERO = new Counts(0, 0, 0);

  public Counts plus(Counts other) {
    return new Counts(dots + other.dots, detections + other.detections, matched + other.matched);
  }

  public double precision() {
    return (double) matched / detections;
  }

  public double recall() {
    return (double) matched / dots;
  }

  public double f1() {
    return 2.0 * matched / (dots + detections);
  }
}
