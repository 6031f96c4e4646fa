package org.morphogene.learn.classifier;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.morphogene.core.Seeds;
import org.morphogene.learn.Scaling;
import org.morphogene.stats.Folds;

/**
 * Trains a {@link Classifier}. Each setting of the method is cross-validated by group; the one
 * whose held-out scores calibrate best wins, and keeps that calibration.
 *
 * <pre>{@code
 * Classifier classifier = ClassifierTrainer.of(Method.SVM, seed).train(rows, labels, patients);
 * double[] probabilities = classifier.predictor().apply(row);
 * }</pre>
 */
public final class ClassifierTrainer {
  /** An SVM's training time grows with the square of its rows, so more are sampled down. */
  public static final int MOST_SVM_ROWS = 10_000;

  private static final int SVM_TUNING_ROWS = 800;
  private static final int TUNING_ROWS = 30_000;
  private static final int FOLDS = 5;

  /** The kinds of classifier. */
  public enum Method {
    SVM,
    BAYES,
    TREE,
    ADABOOST
  }

  private final Function<Examples, List<Candidate>> candidates;
  private final int tuningRows;
  private final int mostRows;
  private final long seed;

  private ClassifierTrainer(
      Function<Examples, List<Candidate>> candidates, int tuningRows, int mostRows, long seed) {
    this.candidates = candidates;
    this.tuningRows = tuningRows;
    this.mostRows = mostRows;
    this.seed = seed;
  }

  public static ClassifierTrainer of(Method method, long seed) {
    return switch (method) {
      case SVM ->
          new ClassifierTrainer(SvmFitting::candidates, SVM_TUNING_ROWS, MOST_SVM_ROWS, seed);
      case BAYES ->
          new ClassifierTrainer(BayesRule::candidates, TUNING_ROWS, Integer.MAX_VALUE, seed);
      case TREE ->
          new ClassifierTrainer(ClassifierTrainer::trees, TUNING_ROWS, Integer.MAX_VALUE, seed);
      case ADABOOST ->
          new ClassifierTrainer(
              examples -> List.of(boosted(examples, 20, 1), boosted(examples, 60, 2)),
              TUNING_ROWS,
              Integer.MAX_VALUE,
              seed);
    };
  }

  /** AdaBoost of a given size. At depth 1, each round picks one column. */
  public static ClassifierTrainer boosting(int rounds, int depth, long seed) {
    return new ClassifierTrainer(
        examples -> List.of(boosted(examples, rounds, depth)),
        TUNING_ROWS,
        Integer.MAX_VALUE,
        seed);
  }

  private static Candidate boosted(Examples examples, int rounds, int depth) {
    return Candidate.tried(examples, some -> new TreeGrower(some).boost(rounds, depth));
  }

  private static List<Candidate> trees(Examples examples) {
    return IntStream.of(1, 2, 3, 5, 8)
        .mapToObj(depth -> Candidate.tried(examples, some -> new TreeGrower(some).tree(depth)))
        .toList();
  }

  /**
   * Learns from rows in any units, with NaN for missing values.
   *
   * @param labels from 0, with at least two classes
   * @param groups each row's patient or slide
   */
  public Classifier train(double[][] rows, int[] labels, List<?> groups) {
    Scaling scaling = Scaling.standardising(rows);
    int classes = Math.max(2, Arrays.stream(labels).max().orElseThrow() + 1);
    Examples all =
        new Examples(
            Arrays.stream(rows)
                .map(row -> Classifier.prepare(scaling, row))
                .toArray(double[][]::new),
            labels,
            folds(labels, groups),
            classes);
    Examples tuning = all.atMost(tuningRows, Seeds.stream(seed, 0));
    List<Candidate> tried = candidates.apply(tuning);
    Candidate best = tried.get(0);
    Calibration.Fit bestFit = Calibration.fit(best.heldOutScores(), tuning);
    for (Candidate candidate : tried.subList(1, tried.size())) {
      Calibration.Fit fit = Calibration.fit(candidate.heldOutScores(), tuning);
      if (fit.loss() < bestFit.loss()) {
        best = candidate;
        bestFit = fit;
      }
    }
    int[] counts = all.counts();
    int[] sampled = tuning.counts();
    double[] thinning = new double[classes];
    Arrays.setAll(thinning, k -> (counts[k] + 1.0) / (sampled[k] + 1));
    return Classifier.of(
        scaling,
        best.fit().apply(all.atMost(mostRows, Seeds.stream(seed, 1))),
        bestFit.calibration().reweighted(thinning));
  }

  /** By group, unless that would leave a fold's rule without any example of some class. */
  private int[] folds(int[] labels, List<?> groups) {
    int[] folds = Folds.byGroup(groups, labels, FOLDS, seed);
    boolean spread =
        Arrays.stream(labels)
            .distinct()
            .allMatch(
                label ->
                    IntStream.range(0, labels.length)
                            .filter(row -> labels[row] == label)
                            .map(row -> folds[row])
                            .distinct()
                            .count()
                        > 1);
    return spread
        ? folds
        : Folds.byGroup(IntStream.range(0, labels.length).boxed().toList(), labels, FOLDS, seed);
  }
}
