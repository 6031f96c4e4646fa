package org.morphogene.slide;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/**
 * How fit a whole slide is for analysis.
 *
 * @param tissueMm2 sharp and free of pen
 * @param blurShare of the tissue that is free of pen; NaN if the pixels are too coarse to tell
 * @param penMm2 on tissue and on glass
 * @param stainDensity the optical density in green that the darkest tenth of the tissue reaches
 */
public record Quality(
    double imageMm2, double tissueMm2, double blurShare, double penMm2, double stainDensity) {

  /** A reason to look at a slide before trusting its results. */
  public enum Flag {
    LITTLE_TISSUE(
        "usable tissue is under 1 mm² and under 5% of the image",
        quality -> quality.tissueMm2 < Math.min(1, 0.05 * quality.imageMm2)),
    BLUR("at least 2% of the tissue is blurred", quality -> quality.blurShare >= 0.02),
    PEN("there are pen marks", quality -> quality.penMm2 > 0),
    FAINT_STAIN("the stain's optical density is under 0.2", quality -> quality.stainDensity < 0.2);

    private final String condition;

    @SuppressWarnings("ImmutableEnumChecker") // The tests hold no state.
    private final Predicate<Quality> test;

    Flag(String condition, Predicate<Quality> test) {
      this.condition = condition;
      this.test = test;
    }

    public String condition() {
      return condition;
    }
  }

  public List<Flag> flags() {
    return Arrays.stream(Flag.values()).filter(flag -> flag.test.test(this)).toList();
  }
}
