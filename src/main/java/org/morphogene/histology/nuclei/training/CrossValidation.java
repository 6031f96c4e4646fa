package org.morphogene.histology.nuclei.training;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.morphogene.core.InputException;
import org.morphogene.histology.nuclei.Dot;
import org.morphogene.histology.nuclei.NucleusModel;
import org.morphogene.histology.nuclei.Patch;
import org.morphogene.histology.nuclei.TrainingImage;
import org.morphogene.histology.nuclei.dots.DotSet;
import org.morphogene.histology.nuclei.scoring.Evaluation;
import org.morphogene.histology.nuclei.scoring.ImageScore;
import org.morphogene.stats.Folds;

/** Scores every marked slide with a model that never saw its patient. */
public final class CrossValidation {
  private CrossValidation() {}

  public static Evaluation of(
      List<MarkedSlide> slides,
      Function<List<MarkedSlide>, NucleusModel> trainer,
      int folds,
      long seed) {
    List<String> groups = slides.stream().map(MarkedSlide::group).toList();
    long patients = groups.stream().distinct().count();
    if (patients < folds) {
      throw new InputException(
          "%s folds need as many patients, but there are only %s.".formatted(folds, patients));
    }
    int[] foldOf = Folds.byGroup(groups, new int[slides.size()], folds, seed);
    List<ImageScore> scores = new ArrayList<>();
    for (int fold = 0; fold < folds; fold++) {
      int held = fold;
      NucleusModel model =
          trainer.apply(
              IntStream.range(0, foldOf.length)
                  .filter(i -> foldOf[i] != held)
                  .mapToObj(slides::get)
                  .toList());
      for (int i = 0; i < foldOf.length; i++) {
        MarkedSlide slide = slides.get(i);
        if (foldOf[i] == held) {
          slide.pieces().forEach(piece -> scores.add(score(slide, piece, model)));
        }
      }
    }
    return Evaluation.of(scores, ImageScore.DEFAULT_RADIUS_UM, seed);
  }

  private static ImageScore score(MarkedSlide slide, TrainingImage piece, NucleusModel model) {
    List<Dot> found =
        model.decide(model.detect(Patch.whole(piece.image()))).stream()
            .map(nucleus -> ImageScore.asDot(nucleus, Double.NaN, TrainingImage.PIXEL))
            .toList();
    return ImageScore.of(
        slide.group(),
        slide.group(),
        new DotSet(piece.marked(piece.dots()), null),
        piece.marked(found),
        TrainingImage.PIXEL,
        ImageScore.DEFAULT_RADIUS_UM);
  }
}
