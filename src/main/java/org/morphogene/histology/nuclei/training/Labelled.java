package org.morphogene.histology.nuclei.training;

import static org.morphogene.histology.nuclei.NucleusModel.UM_PER_PX;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.morphogene.histology.nuclei.Candidate;
import org.morphogene.histology.nuclei.Dot;
import org.morphogene.histology.nuclei.TrainingImage;
import org.morphogene.histology.nuclei.scoring.DotMatching;
import org.morphogene.histology.nuclei.scoring.ImageScore;

/**
 * A candidate from a training image, and the truth about it.
 *
 * @param dot null if the candidate is no nucleus
 */
public record Labelled(Candidate candidate, @Nullable Dot dot) {

  /** The candidates in the image's marked part, in the order given. */
  public static List<Labelled> match(List<Candidate> candidates, TrainingImage image) {
    List<Candidate> kept =
        candidates.stream()
            .filter(at -> image.isMarked(at.xUm() / UM_PER_PX, at.yUm() / UM_PER_PX))
            .toList();
    int[] dots =
        DotMatching.match(
            kept.stream().mapToDouble(Candidate::xUm).toArray(),
            kept.stream().mapToDouble(Candidate::yUm).toArray(),
            image.dots().stream().mapToDouble(dot -> dot.x() * UM_PER_PX).toArray(),
            image.dots().stream().mapToDouble(dot -> dot.y() * UM_PER_PX).toArray(),
            ImageScore.DEFAULT_RADIUS_UM);
    List<Labelled> labelled = new ArrayList<>();
    for (int i = 0; i < dots.length; i++) {
      labelled.add(new Labelled(kept.get(i), dots[i] < 0 ? null : image.dots().get(dots[i])));
    }
    return labelled;
  }
}
