package org.morphogene.report.prognosis;

import org.apache.commons.lang3.StringUtils;
import org.morphogene.stats.Interval;
import org.morphogene.table.Decimals;

/** Statistics as a paper prints them. */
public final class Wording {
  static final String NONE = "\u2013";
  private static final int LABEL_CHARS = 48;

  private Wording() {}

  public static String p(double p) {
    return Double.isNaN(p)
        ? NONE
        : p < 1e-4
            ? "< 0.0001"
            : p < 1e-3
                ? Decimals.fixed(p, 4)
                : p < 0.1 ? Decimals.fixed(p, 3) : Decimals.fixed(p, 2);
  }

  /** Such as "p = 0.03" or "p &lt; 0.0001". */
  public static String pEquals(double p) {
    return (p < 1e-4 ? "p " : "p = ") + p(p);
  }

  /** Two decimals, or three significant digits for the very small and the large. */
  public static String number(double value) {
    if (Double.isNaN(value)) {
      return NONE;
    }
    double size = Math.abs(value);
    return size == 0 || (size >= 0.01 && size < 100)
        ? Decimals.fixed(value, 2)
        : Decimals.significant(value, size < 1 ? 1 : 4);
  }

  /** Two decimals however small. */
  public static String share(double value) {
    return Double.isNaN(value) ? NONE : Decimals.fixed(value, 2);
  }

  public static String interval(Interval interval) {
    return Double.isNaN(interval.low()) && Double.isNaN(interval.high())
        ? number(interval.estimate())
        : "%s (%s to %s)"
            .formatted(
                number(interval.estimate()), number(interval.low()), number(interval.high()));
  }

  /** Short enough for a plot. */
  public static String label(String text) {
    return StringUtils.abbreviate(text, LABEL_CHARS);
  }
}
