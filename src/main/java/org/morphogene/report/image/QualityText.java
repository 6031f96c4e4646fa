package org.morphogene.report.image;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.morphogene.report.HtmlPage.KeyFigure;
import org.morphogene.slide.Quality;
import org.morphogene.table.Decimals;

/** A slide's quality in words. */
public final class QualityText {
  private QualityText() {}

  /** A sentence for each flag. */
  public static List<String> warnings(Quality quality) {
    return quality.flags().stream()
        // A slide that is all blur or ink has its reason already.
        .filter(flag -> flag != Quality.Flag.LITTLE_TISSUE || quality.tissueMm2() > 0)
        .map(
            flag ->
                switch (flag) {
                  case LITTLE_TISSUE ->
                      "There is only " + area(quality.tissueMm2()) + " of usable tissue.";
                  case BLUR ->
                      SlideReport.percent(quality.blurShare())
                          + " of the tissue is blurred and was left out.";
                  case PEN -> "Pen marks cover " + area(quality.penMm2()) + " and were left out.";
                  case FAINT_STAIN -> "The stain is faint, so nuclei may be missed.";
                })
        .toList();
  }

  /** For a row of a table. */
  public static KeyFigure flags(Quality quality) {
    String flags =
        quality.flags().stream()
            .map(flag -> flag.name().toLowerCase(Locale.ROOT).replace('_', ' '))
            .collect(Collectors.joining(", "));
    return new KeyFigure("Quality flags", flags.isEmpty() ? "none" : flags);
  }

  static List<KeyFigure> figures(Quality quality) {
    return List.of(
        flags(quality),
        new KeyFigure("Usable tissue on the slide", area(quality.tissueMm2())),
        new KeyFigure("Blurred tissue", SlideReport.percent(quality.blurShare())),
        new KeyFigure("Pen marks", area(quality.penMm2())),
        new KeyFigure("Stain's optical density", Decimals.fixed(quality.stainDensity(), 2)));
  }

  private static String area(double mm2) {
    return Decimals.significant(mm2, 3) + " mm²";
  }
}
