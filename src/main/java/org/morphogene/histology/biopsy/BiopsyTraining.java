package org.morphogene.histology.biopsy;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.morphogene.core.InputException;
import org.morphogene.core.Work;
import org.morphogene.histology.texture.Measure;
import org.morphogene.learn.classifier.Classifier;
import org.morphogene.learn.classifier.ClassifierTrainer;
import org.morphogene.learn.classifier.ClassifierTrainer.Method;
import org.morphogene.stats.Folds;

/** Learns a {@link BiopsyModel}: at each scale AdaBoost picks measures for a classifier. */
public record BiopsyTraining(Method method, long seed) {
  private static final int BOOSTING_ROUNDS = 30;
  private static final int MOST_MEASURES = 10;

  /** About 0.005 mm². */
  private static final int FEWEST_CELLS = 20;

  public BiopsyModel train(List<TrainingCell> cells, Work work) {
    long cancer = cells.stream().filter(TrainingCell::cancer).count();
    if (Math.min(cancer, cells.size() - cancer) < FEWEST_CELLS) {
      throw new InputException(
          "Training needs at least 0.005 mm² of tissue both inside and outside the outlines of"
              + (cancer < FEWEST_CELLS
                  ? " cancer; outline more, and check the pixel size."
                  : " cancer; add images with benign tissue."));
    }
    return new BiopsyModel(
        work.map("Training", Scale.STANDARD.size(), scale -> train(cells, scale)));
  }

  private Stage train(List<TrainingCell> cells, int scale) {
    int[] labels = labels(cells);
    List<String> groups = cells.stream().map(TrainingCell::group).toList();
    double[][] bank = cells.stream().map(cell -> cell.texture()[scale]).toArray(double[][]::new);
    int[] picked =
        Arrays.stream(
                ClassifierTrainer.boosting(BOOSTING_ROUNDS, 1, seed)
                    .train(bank, labels, groups)
                    .pickedColumns())
            .limit(MOST_MEASURES)
            .toArray();
    if (picked.length == 0) {
      throw new InputException("No texture tells the outlined regions from the rest.");
    }
    double[][] rows = Arrays.stream(bank).map(row -> pick(row, picked)).toArray(double[][]::new);
    Classifier classifier = ClassifierTrainer.of(method, seed).train(rows, labels, groups);
    return new Stage(
        Scale.STANDARD.get(scale),
        Arrays.stream(picked).mapToObj(column -> Measure.ALL.get(column).key()).toList(),
        classifier,
        StrictMath.log(labels.length / (double) Arrays.stream(labels).sum() - 1));
  }

  /** Each cell's fold, by patient. */
  public int[] folds(List<TrainingCell> cells, int folds) {
    return Folds.byGroup(cells.stream().map(TrainingCell::group).toList(), labels(cells), folds, seed);
  }

  /** {@code [scale][cell]}: each cell's probability, from a model that never saw its patient. */
  public double[][] crossValidate(List<TrainingCell> cells, int folds, Work work) {
    int[] foldOf = folds(cells, folds);
    long foldsWithCancer =
        IntStream.range(0, foldOf.length)
            .filter(i -> cells.get(i).cancer())
            .map(i -> foldOf[i])
            .distinct()
            .count();
    if (foldsWithCancer < 2) {
      throw new InputException("Cross-validation needs cancer in at least two patients.");
    }
    double[][] probabilities = new double[Scale.STANDARD.size()][cells.size()];
    for (int fold : Arrays.stream(foldOf).distinct().toArray()) {
      BiopsyModel model =
          train(
              IntStream.range(0, foldOf.length).filter(i -> foldOf[i] != fold).mapToObj(cells::get).toList(),
              work);
      int[] held = IntStream.range(0, foldOf.length).filter(i -> foldOf[i] == fold).toArray();
      List<BiopsyModel.Pass> passes =
          model.follow(cells.size(), held, BiopsyModel.USUAL_THRESHOLD, judge(model, cells));
      for (int scale = 0; scale < passes.size(); scale++) {
        for (int cell : held) {
          probabilities[scale][cell] = passes.get(scale).probabilities()[cell];
        }
      }
    }
    return probabilities;
  }

  private static BiopsyModel.Judge judge(BiopsyModel model, List<TrainingCell> cells) {
    return (scale, some) -> {
      Stage stage = model.stages().get(scale);
      int[] columns = stage.columns().stream().mapToInt(Measure.ALL::indexOf).toArray();
      ToDoubleFunction<double[]> logOdds = stage.logOdds();
      return Arrays.stream(some)
          .mapToDouble(cell -> logOdds.applyAsDouble(pick(cells.get(cell).texture()[scale], columns)))
          .toArray();
    };
  }

  private static int[] labels(List<TrainingCell> cells) {
    return cells.stream().mapToInt(cell -> cell.cancer() ? 1 : 0).toArray();
  }

  private static double[] pick(double[] row, int[] columns) {
    return Arrays.stream(columns).mapToDouble(column -> row[column]).toArray();
  }
}
