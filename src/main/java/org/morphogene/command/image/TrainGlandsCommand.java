package org.morphogene.command.image;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.morphogene.command.Run;
import org.morphogene.command.UsageException;
import org.morphogene.histology.annotations.Subject;
import org.morphogene.histology.glands.GlandImage;
import org.morphogene.histology.glands.GlandScore;
import org.morphogene.histology.glands.network.GlandModelFile;
import org.morphogene.histology.glands.network.GlandNetwork;
import org.morphogene.histology.glands.network.GlandTraining;
import org.morphogene.table.Json;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Trains or fine-tunes the gland network on a user's outlines. */
@Plugin(
    type = Command.class,
    name = "train-glands",
    menuPath = "Plugins>MorphoGene>Slides>Train Gland Model...",
    description = "Fine-tunes or trains the gland network on images with every gland outlined.")
public final class TrainGlandsCommand extends OutlineTrainingCommand {
  private static final int FINE_TUNING_STEPS = 1200;
  private static final int NEW_MODEL_STEPS = 4000;

  @Parameter(
      label = "Labels of glands",
      description = "The mask values or class names that mark glands; needed if that is unclear.",
      required = false)
  List<String> glands = List.of();

  @Parameter(
      label = "Model to fine-tune",
      description = "A model.json to start from; the built-in one if not given.",
      required = false)
  @Nullable Path model;

  @Parameter(label = "Train from scratch", description = "Start from no model, which takes longer.")
  boolean fromScratch;

  @Parameter(
      label = "Cross-validation folds",
      description = "Also score the training by patient in this many folds, each as slow again.",
      min = "2",
      max = "20",
      required = false)
  @Nullable Integer folds;

  @Parameter(
      label = "Training steps",
      description =
          "If not given, "
              + FINE_TUNING_STEPS
              + " to fine-tune and "
              + NEW_MODEL_STEPS
              + " from scratch.",
      min = "1",
      max = "1000000",
      required = false,
      style = ADVANCED)
  @Nullable Integer steps;

  @Override
  protected void execute(Run run) throws IOException {
    if (fromScratch && model != null) {
      throw new UsageException("Either fine-tune a model or train from scratch, not both.");
    }
    GlandNetwork start = fromScratch ? null : GlandsCommand.loadModel(model, run).network();
    List<GlandImage> images =
        forEachOutlined(
                run,
                Subject.GLANDS,
                glands,
                outlined -> {
                  GlandNetwork.requireFineEnough(outlined.slide());
                  return GlandImage.piecesOf(outlined);
                })
            .stream()
            .flatMap(List::stream)
            .toList();
    int length = steps != null ? steps : fromScratch ? NEW_MODEL_STEPS : FINE_TUNING_STEPS;
    Function<List<GlandImage>, GlandNetwork> training =
        part -> GlandTraining.train(part, start, length, run.seed(), run.work());
    GlandScore.Summary score =
        folds == null
            ? null
            : GlandScore.crossValidate(images, training, folds, run.seed(), run.work());
    Path file = run.out().resolve("model.json");
    GlandModelFile.write(file, training.apply(images));
    if (score != null) {
      Json.write(run.out().resolve("cross_validation.json"), score);
      run.note(
          String.format(
              Locale.ROOT,
              "Cross-validated pixel Dice: %.3f; object F1: %.3f.",
              score.pixelDice(),
              score.objectF1()));
    }
    run.note("The model is " + file + ".");
  }
}
