package org.morphogene.command.image;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.morphogene.command.Run;
import org.morphogene.core.Work;
import org.morphogene.histology.annotations.Subject;
import org.morphogene.histology.biopsy.BiopsyTraining;
import org.morphogene.histology.biopsy.HeldOut;
import org.morphogene.histology.biopsy.TrainingCell;
import org.morphogene.learn.classifier.ClassifierTrainer.Method;
import org.morphogene.report.RocPlot;
import org.morphogene.table.Json;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Trains the biopsy detector on a user's outlines of cancer. */
@Plugin(
    type = Command.class,
    name = "train-cancer-by-texture",
    menuPath = "Plugins>MorphoGene>Slides>Train Cancer by Texture...",
    description = "Trains the coarse-to-fine texture detector on images with the cancer outlined.")
public final class TrainCancerByTextureCommand extends OutlineTrainingCommand {

  @Parameter(label = "Labels of cancer", description = CANCER_DESCRIPTION, required = false)
  List<String> cancer = List.of();

  @Parameter(
      label = "Classifier",
      description = "What judges the measures that AdaBoost picks at each scale.")
  Method classifier = Method.BAYES;

  @Parameter(
      label = "Cross-validation folds",
      description =
          "Score the model by patient in this many folds, or as many as there are patients.",
      min = "2",
      max = "1000")
  int folds = 5;

  @Override
  protected void execute(Run run) throws IOException {
    int images = ImageFile.list(input).size();
    Work quiet = run.work().quiet(run.work().threads());
    List<TrainingCell> cells =
        forEachOutlined(
                run,
                Subject.CANCER,
                cancer,
                image -> TrainingCell.sample(image, images, run.seed(), quiet))
            .stream()
            .flatMap(List::stream)
            .toList();
    BiopsyTraining training = new BiopsyTraining(classifier, run.seed());
    Path file = run.out().resolve("model.json");
    training.train(cells, run.work()).write(file);
    HeldOut.of(training, cells, folds, run.work())
        .ifPresentOrElse(
            heldOut -> report(heldOut, run),
            () ->
                run.warn(
                    "The model was not cross-validated: that needs cancer, and other tissue, from at"
                        + " least two patients."));
    run.note("The model is " + file + ".");
  }

  private static void report(HeldOut heldOut, Run run) {
    HeldOut.Summary summary = heldOut.summary();
    Json.write(run.out().resolve("cross_validation.json"), summary);
    RocPlot.of(
            IntStream.range(0, summary.scales().size())
                .mapToObj(
                    scale ->
                        new RocPlot.Curve(
                            "after " + summary.scales().get(scale).umPerPx() + " µm",
                            heldOut.probabilities()[scale],
                            heldOut.cancer()))
                .toList())
        .save(run.out(), "roc");
    HeldOut.Score last = summary.scales().get(summary.scales().size() - 1);
    run.note(
        String.format(
            Locale.ROOT,
            "Cross-validated by area of tissue: AUC %.3f, sensitivity %.2f, specificity %.2f.",
            last.auc(),
            last.sensitivity(),
            last.specificity()));
  }
}
