package org.morphogene.histology.nuclei.scoring;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.morphogene.histology.nuclei.Dot;
import org.morphogene.histology.nuclei.dots.DotSet;
import org.morphogene.slide.PixelSize;

/** Signs that a poor score is the fault of the dots' file and not of the detector. */
public final class DotChecks {
  /** Fewer dots than this can show either sign by chance. */
  private static final int FEWEST_DOTS = 10;

  private DotChecks() {}

  /** ImageJ's Results has columns X and Y in the image's unit, and does not say which that is. */
  public static boolean fitBetterAsMicrons(
      ImageScore score, DotSet marked, List<Dot> detections, PixelSize pixel, double radiusUm) {
    if (marked.dots().size() < FEWEST_DOTS || score.nuclei().recall() > 0.5) {
      return false;
    }
    List<Dot> scaled =
        marked.dots().stream()
            .map(dot -> new Dot(dot.x() / pixel.x(), dot.y() / pixel.y(), null))
            .toList();
    ImageScore asMicrons =
        ImageScore.of("", "", new DotSet(scaled, null), detections, pixel, radiusUm);
    return asMicrons.nuclei().recall() > score.nuclei().recall() + 0.4;
  }

  /** Whether dots without a frame span under a third of the area that the detections do. */
  public static boolean coverLittle(DotSet marked, List<Dot> detections) {
    List<Dot> dots = marked.dots();
    return marked.region() == null
        && Math.min(dots.size(), detections.size()) >= FEWEST_DOTS
        && 3 * span(dots, Dot::x) * span(dots, Dot::y)
            < span(detections, Dot::x) * span(detections, Dot::y);
  }

  private static double span(List<Dot> dots, ToDoubleFunction<Dot> axis) {
    DoubleSummaryStatistics range = dots.stream().mapToDouble(axis).summaryStatistics();
    return range.getMax() - range.getMin();
  }
}
