package org.morphogene.learn.discriminant;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.morphogene.core.Work;
import org.morphogene.stats.Folds;
import org.morphogene.stats.Interval;
import org.morphogene.stats.Ranks;
import org.morphogene.stats.Vectors;

/**
 * Each row's prediction by a model that never saw its group. The number of subclasses is chosen
 * again in each fold.
 *
 * @param labels the distinct labels, in alphabetical order
 * @param calls in the order of the rows
 */
public record CrossValidation(List<String> labels, List<Call> calls) {

  /** {@code labelPosteriors} is in the order of the labels. */
  public record Call(
      int fold,
      String label,
      String predictedClass,
      String predictedLabel,
      List<Double> labelPosteriors) {}

  /** Needs at least two groups. */
  public static CrossValidation of(
      DiscriminantTrainer trainer,
      double[][] rows,
      List<String> labels,
      List<?> groups,
      int folds,
      Work work) {
    List<String> names = labels.stream().distinct().sorted().toList();
    int[] codes = labels.stream().mapToInt(names::indexOf).toArray();
    int[] foldOf = Folds.byGroup(groups, codes, folds, trainer.seed());
    List<Discriminant> models =
        work.map(
            "Cross-validating",
            Arrays.stream(foldOf).max().orElseThrow() + 1,
            fold -> {
              int[] seen = IntStream.range(0, rows.length).filter(r -> foldOf[r] != fold).toArray();
              return trainer.train(
                  Arrays.stream(seen).mapToObj(row -> rows[row]).toArray(double[][]::new),
                  Arrays.stream(seen).mapToObj(labels::get).toList());
            });
    List<Call> calls = new ArrayList<>();
    for (int row = 0; row < rows.length; row++) {
      Discriminant model = models.get(foldOf[row]);
      double[] posteriors = model.posteriors(rows[row]);
      double[] byLabel = new double[names.size()];
      for (int c = 0; c < posteriors.length; c++) {
        byLabel[names.indexOf(model.labelOf(model.classes().get(c)))] += posteriors[c];
      }
      String best = model.classes().get(Vectors.indexOfLargest(posteriors));
      calls.add(
          new Call(
              foldOf[row],
              labels.get(row),
              best,
              model.labelOf(best),
              Arrays.stream(byLabel).boxed().toList()));
    }
    return new CrossValidation(names, calls);
  }

  public Interval accuracy() {
    return Interval.ofShare(correct(calls), calls.size());
  }

  /** The accuracy of always answering with the commonest label. */
  public double baseline() {
    return labels.stream().mapToInt(label -> of(label).size()).max().orElseThrow()
        / (double) calls.size();
  }

  /** The mean over the labels of the share of their rows that were recognised. */
  public double balancedAccuracy() {
    return labels.stream()
        .map(this::of)
        .mapToDouble(own -> (double) correct(own) / own.size())
        .average()
        .orElseThrow();
  }

  /** The mean over the labels of the area under the ROC curve of one against the rest. */
  public double auc() {
    double sum = 0;
    for (int k = 0; k < labels.size(); k++) {
      double[] scores = new double[calls.size()];
      boolean[] positive = new boolean[calls.size()];
      for (int row = 0; row < scores.length; row++) {
        scores[row] = calls.get(row).labelPosteriors.get(k);
        positive[row] = calls.get(row).label.equals(labels.get(k));
      }
      sum += Ranks.auc(scores, positive);
    }
    return sum / labels.size();
  }

  private List<Call> of(String label) {
    return calls.stream().filter(call -> call.label.equals(label)).toList();
  }

  private static int correct(List<Call> calls) {
    return (int) calls.stream().filter(call -> call.label.equals(call.predictedLabel)).count();
  }
}
