package org.morphogene.command.image;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.morphogene.command.Run;
import org.morphogene.core.InputException;
import org.morphogene.histology.annotations.Subject;
import org.morphogene.histology.glands.cancer.CancerModel;
import org.morphogene.histology.glands.cancer.CancerTraining;
import org.morphogene.histology.glands.cancer.CancerTraining.Case;
import org.morphogene.histology.glands.cancer.CancerTraining.Validation;
import org.morphogene.histology.glands.cancer.Trait;
import org.morphogene.histology.glands.paper.Lumens;
import org.morphogene.report.image.CancerByGlandsReport;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Trains whole-mount detection on a user's outlines of cancer. */
@Plugin(
    type = Command.class,
    name = "train-cancer-by-glands",
    menuPath = "Plugins>MorphoGene>Slides>Train Cancer by Glands...",
    description =
        "Learns which lumens are malignant from outlines of cancer, and cross-validates that.")
public final class TrainCancerByGlandsCommand extends OutlineTrainingCommand {
  @Parameter(label = "Labels of cancer", description = CANCER_DESCRIPTION, required = false)
  List<String> cancer = List.of();

  @Parameter(
      label = "Measurements",
      description = "What a lumen is judged by. Spacing is the distance to the nearest other one.")
  List<Trait> measurements = List.of(Trait.AREA);

  @Parameter(
      label = "Cross-validation folds",
      description =
          "Score the model by patient in this many folds, or as many as there are patients.",
      min = "2",
      max = "1000")
  int folds = 10;

  @Override
  protected void execute(Run run) throws IOException {
    // The coarsest image decides, so that the lumens of all are found alike.
    double umPerPx =
        forEachSlide(run, Lumens.USUAL::umPerPxOn).stream().reduce(Math::max).orElseThrow();
    Lumens lumens = new Lumens(umPerPx);
    List<Case> cases =
        forEachOutlined(run, Subject.CANCER, cancer, each -> Case.of(each, lumens, run.work()));
    CancerTraining training =
        new CancerTraining(lumens, measurements.stream().distinct().toList(), run.seed());
    CancerModel model = training.train(cases);
    Path file = run.out().resolve("model.json");
    model.write(file);
    try {
      Validation validation = training.crossValidate(cases, folds);
      CancerByGlandsReport.Summary summary = CancerByGlandsReport.write(validation, run.out());
      run.display().report(run.out().resolve(AnalyzeCommand.REPORT_FILE));
      run.note(
          String.format(
              Locale.ROOT,
              "Cross-validated AUC by lumen: %.3f alone, %.3f in the Markov field.",
              summary.aucAlone(),
              summary.aucInField()));
    } catch (InputException e) {
      run.warn("The model was not cross-validated: too few patients have both kinds of lumen.");
    }
    run.note("The model is " + file + ".");
  }
}
