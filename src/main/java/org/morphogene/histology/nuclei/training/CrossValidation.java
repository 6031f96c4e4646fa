package org.morphogene.histology.nuclei.training;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.morphogene.core.InputException;
import org.morphogene.core.Work;
import org.morphogene.histology.nuclei.Dot;
import org.morphogene.histology.nuclei.NucleusModel;
import org.morphogene.histology.nuclei.TrainingImage;
import org.morphogene.histology.nuclei.dots.DotSet;
import org.morphogene.histology.nuclei.scoring.Evaluation;
import org.morphogene.histology.nuclei.scoring.ImageScore;
import org.morphogene.stats.Folds;

/**
 * Models that each leave out some patients, their scores on those, and the model of all patients.
 *
 * @param foldOfSlide for each slide, the index of the model that never saw it
 */
public record CrossValidation(
    int[] foldOfSlide, List<NucleusModel> foldModels, Evaluation scores, NucleusModel model) {

  public static CrossValidation of(
      List<MarkedSlide> slides,
      BiFunction<List<MarkedSlide>, Work, NucleusModel> trainer,
      int folds,
      long seed,
      Work work) {
    List<String> groups = slides.stream().map(MarkedSlide::group).toList();
    long patients = groups.stream().distinct().count();
    if (patients < folds) {
      throw new InputException(
          "%s folds need as many patients, but there are only %s.".formatted(folds, patients));
    }
    int[] foldOf = Folds.byGroup(groups, new int[slides.size()], folds, seed);
    // One training can use few threads, so they run side by side; one at a time shows progress.
    Work share = new Work(Math.max(1, work.threads() / (folds + 1)), work.watcher());
    List<NucleusModel> models =
        work.quiet(work.threads())
            .map(
                "Training",
                folds + 1,
                fold ->
                    trainer.apply(
                        IntStream.range(0, foldOf.length)
                            .filter(i -> foldOf[i] != fold)
                            .mapToObj(slides::get)
                            .toList(),
                        fold % work.threads() == 0 ? share : share.quiet(share.threads())));
    List<ImageScore> scores = new ArrayList<>();
    work.stream(
        "Scoring", slides.size(), i -> score(slides.get(i), models.get(foldOf[i])), scores::addAll);
    return new CrossValidation(
        foldOf,
        models.subList(0, folds),
        Evaluation.of(scores, ImageScore.DEFAULT_RADIUS_UM, seed),
        models.get(folds));
  }

  private static List<ImageScore> score(MarkedSlide slide, NucleusModel model) {
    List<ImageScore> scores = new ArrayList<>();
    for (TrainingImage piece : slide.pieces()) {
      List<Dot> found = piece.marked(piece.calls(model));
      DotSet marked = new DotSet(piece.marked(piece.dots()), null);
      scores.add(
          ImageScore.of(
              slide.name(),
              slide.group(),
              marked,
              found,
              TrainingImage.PIXEL,
              ImageScore.DEFAULT_RADIUS_UM));
    }
    return scores;
  }
}
