package org.morphogene.stats;

/** An estimate with its 95% confidence limits. Any of them is NaN where it is undefined. */
public record Interval(double estimate, double low, double high) {
  /** How many standard errors a normal 95% interval reaches to each side. */
  public static final double Z95 = 1.959963984540054;

  public static final Interval UNDEFINED = new Interval(Double.NaN, Double.NaN, Double.NaN);

  /** A share with Wilson's score interval. */
  public static Interval ofShare(int successes, int trials) {
    if (trials == 0) {
      return UNDEFINED;
    }
    double share = (double) successes / trials;
    double pull = Z95 * Z95 / trials;
    double centre = (share + pull / 2) / (1 + pull);
    double reach = Z95 * Math.sqrt((share * (1 - share) + pull / 4) / trials) / (1 + pull);
    return new Interval(share, Math.max(0, centre - reach), Math.min(1, centre + reach));
  }
}
