package org.morphogene.histology.architecture;

/** The statistics of a stream of values that are not negative. Each is NaN without values. */
final class Summary {
  private long count;
  private double mean;
  private double squares;
  private double min = Double.POSITIVE_INFINITY;
  private double max;

  void add(double value) {
    double step = value - mean;
    mean += step / (double) ++count;
    squares += step * (value - mean);
    min = Math.min(min, value);
    max = Math.max(max, value);
  }

  double total() {
    return mean() * (double) count;
  }

  double mean() {
    return count == 0 ? Double.NaN : mean;
  }

  double sd() {
    return Math.sqrt(squares / (double) count);
  }

  double minMaxRatio() {
    return count == 0 ? Double.NaN : min / max;
  }

  /** Values that are all zero do not vary, so they have no disorder. */
  double disorder() {
    return sd() == 0 ? 0 : sd() / (mean + sd());
  }
}
