package org.morphogene.cohort.grading;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.morphogene.cohort.Bootstrap;
import org.morphogene.cohort.Cases;
import org.morphogene.cohort.FeatureTable;
import org.morphogene.cohort.Performance;
import org.morphogene.cohort.Validation;
import org.morphogene.cohort.Validation.Fold;
import org.morphogene.core.Seeds;
import org.morphogene.core.Work;
import org.morphogene.stats.Interval;
import org.morphogene.stats.Vectors;

/**
 * What a recipe does on patients that it has not seen.
 *
 * @param probabilities by row, then class; the mean over the repeats
 * @param aucs of each class against the rest
 * @param importances the most important first
 */
public record GradingStudy(
    Performance performance,
    double[][] probabilities,
    List<Interval> aucs,
    List<Importance> importances) {
  /** Each costs a prediction for every feature. */
  private static final int ROWS_DISTURBED = 30;

  /**
   * How much a feature matters.
   *
   * @param reliance how much probability the true class loses when the feature has another row's
   *     value; features that say the same share theirs
   * @param separation the share of its variance that lies between the classes
   * @param keptShare the share of the folds that selected it
   */
  public record Importance(String feature, double reliance, double separation, double keptShare) {}

  private record Outcome(Fold fold, double[][] probabilities, int[] kept, double[] reliance) {}

  public static GradingStudy of(Cases cases, Recipe recipe, Validation validation, Work work) {
    List<Outcome> outcomes =
        validation.run(
            cases,
            work,
            (training, fold) ->
                test(recipe.train(training, work.quiet(1)), cases, fold, validation.seed()));
    int[][] calls = new int[validation.repeats()][cases.size()];
    double[][] means = new double[cases.size()][cases.classes().size()];
    for (Outcome outcome : outcomes) {
      for (int i = 0; i < outcome.probabilities.length; i++) {
        int row = outcome.fold.heldOut()[i];
        calls[outcome.fold.repeat()][row] = Vectors.indexOfLargest(outcome.probabilities[i]);
        for (int k = 0; k < means[row].length; k++) {
          means[row][k] += outcome.probabilities[i][k] / calls.length;
        }
      }
    }
    Bootstrap bootstrap = new Bootstrap(cases, validation.seed());
    return new GradingStudy(
        Performance.of(cases, calls, validation),
        means,
        IntStream.range(0, cases.classes().size())
            .mapToObj(k -> bootstrap.ofAuc(ofClass(means, k), cases.members(k)))
            .toList(),
        importances(cases, outcomes));
  }

  public static double[] ofClass(double[][] probabilities, int label) {
    return Arrays.stream(probabilities).mapToDouble(row -> row[label]).toArray();
  }

  private static Outcome test(GradingModel model, Cases cases, Fold fold, long seed) {
    int[] kept = model.features().stream().mapToInt(cases.features().names()::indexOf).toArray();
    double[][] rows = cases.features().rows();
    UnaryOperator<double[]> predictor = model.predictor();
    int[] heldOut = fold.heldOut();
    double[][] probabilities = new double[heldOut.length][];
    Arrays.setAll(probabilities, i -> predictor.apply(FeatureTable.pick(rows[heldOut[i]], kept)));
    SplittableRandom random = Seeds.stream(seed, fold.repeat(), heldOut[0]);
    int disturbed = Math.min(ROWS_DISTURBED, heldOut.length);
    double[] reliance = new double[kept.length];
    for (int turn = 0; turn < disturbed; turn++) {
      int i = turn * heldOut.length / disturbed;
      int label = cases.labels()[heldOut[i]];
      double[] other = rows[random.nextInt(rows.length)];
      for (int j = 0; j < kept.length; j++) {
        double[] row = FeatureTable.pick(rows[heldOut[i]], kept);
        row[j] = other[kept[j]];
        reliance[j] += (probabilities[i][label] - predictor.apply(row)[label]) / disturbed;
      }
    }
    return new Outcome(fold, probabilities, kept, reliance);
  }

  private static List<Importance> importances(Cases cases, List<Outcome> outcomes) {
    List<String> names = cases.features().names();
    double[] separation = cases.separation();
    double[] reliance = new double[names.size()];
    double[] kept = new double[names.size()];
    for (Outcome outcome : outcomes) {
      for (int j = 0; j < outcome.kept.length; j++) {
        reliance[outcome.kept[j]] += outcome.reliance[j] / outcomes.size();
        kept[outcome.kept[j]]++;
      }
    }
    return IntStream.range(0, names.size())
        .filter(j -> kept[j] > 0)
        .mapToObj(
            j ->
                new Importance(names.get(j), reliance[j], separation[j], kept[j] / outcomes.size()))
        .sorted(Comparator.comparingDouble(Importance::reliance).reversed())
        .toList();
  }
}
