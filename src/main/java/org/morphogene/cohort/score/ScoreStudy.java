package org.morphogene.cohort.score;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.morphogene.cohort.Bootstrap;
import org.morphogene.cohort.Cases;
import org.morphogene.cohort.Performance;
import org.morphogene.cohort.Validation;
import org.morphogene.cohort.Validation.Fold;
import org.morphogene.core.Work;
import org.morphogene.expression.Notes;
import org.morphogene.stats.Correlations;
import org.morphogene.stats.Interval;

/**
 * What a score does on patients that it has not seen.
 *
 * @param scores each row's mean over the repeats
 * @param spearman of those with the grades
 * @param extremesAuc how often a row of the highest grade outscores one of the lowest
 */
public record ScoreStudy(
    Performance performance, double[] scores, double spearman, Interval extremesAuc) {

  private record Outcome(Fold fold, ScoreModel model, double[] scores) {}

  public static ScoreStudy of(
      Cases cases, Function<Cases, ScoreModel> trainer, Validation validation, Work work) {
    List<Outcome> outcomes =
        validation.run(cases, work, (training, fold) -> test(trainer.apply(training), cases, fold));
    int[][] calls = new int[validation.repeats()][cases.size()];
    double[] means = new double[cases.size()];
    for (Outcome outcome : outcomes) {
      for (int i = 0; i < outcome.scores.length; i++) {
        int row = outcome.fold.heldOut()[i];
        calls[outcome.fold.repeat()][row] = outcome.model.gradeOf(outcome.scores[i]);
        means[row] += outcome.scores[i] / calls.length;
      }
    }
    int[] labels = cases.labels();
    int highest = cases.classes().size() - 1;
    int[] ends =
        IntStream.range(0, labels.length)
            .filter(r -> labels[r] == 0 || labels[r] == highest)
            .toArray();
    Cases extremes = cases.select(ends);
    return new ScoreStudy(
        Performance.of(cases, calls, validation),
        means,
        Correlations.spearman(means, Arrays.stream(labels).asDoubleStream().toArray()),
        new Bootstrap(extremes, validation.seed())
            .ofAuc(
                Arrays.stream(ends).mapToDouble(row -> means[row]).toArray(),
                extremes.members(highest)));
  }

  private static Outcome test(ScoreModel model, Cases cases, Fold fold) {
    double[][] rows =
        cases
            .features()
            .selectRows(fold.heldOut())
            .forModel(model.features(), model.settings(), Notes.NONE)
            .rows();
    return new Outcome(fold, model, Arrays.stream(rows).mapToDouble(model.scorer()).toArray());
  }
}
