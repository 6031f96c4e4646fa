package org.morphogene.report.image;

import java.awt.image.BufferedImage;
import java.util.List;
import org.morphogene.report.HtmlPage;
import org.morphogene.report.HtmlPage.KeyFigure;

/** A slide at a glance: the headline numbers, the overview and the lymphocyte density map. */
public record SlideSummary(
    List<KeyFigure> figures, BufferedImage overview, BufferedImage density, double sigmaUm) {

  public void addTo(HtmlPage page) {
    page.keyFigures(figures)
        .sideBySide(
            columns ->
                columns
                    .photo(overview, "The image. Numbered fields are enlarged in its report.")
                    .photo(
                        density,
                        "Lymphocyte density in the measured tissue, smoothed over "
                            + SlideReport.count(sigmaUm)
                            + " µm. The colour scale is the same in every report."));
  }
}
