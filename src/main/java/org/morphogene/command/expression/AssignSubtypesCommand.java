package org.morphogene.command.expression;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.morphogene.command.Run;
import org.morphogene.expression.Dataset;
import org.morphogene.expression.subtype.Assignment;
import org.morphogene.expression.subtype.ScaleMatch;
import org.morphogene.expression.subtype.SubtypeModel;
import org.morphogene.report.subtype.SubtypeTables;
import org.morphogene.table.Json;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Places new samples in the subtypes of a saved model. */
@Plugin(
    type = Command.class,
    name = "assign-subtypes",
    menuPath = "Plugins>MorphoGene>Expression>Assign Subtypes...",
    description = "Places new samples, or a single one, in the subtypes that cluster found.")
public final class AssignSubtypesCommand extends ExpressionCommand {
  @Parameter(label = "Model", description = "The model.json that cluster wrote.")
  Path model;

  @Parameter(
      label = "HER2 column",
      description =
          "For a model split by HER2: the clinical column; else the amplicon genes decide.",
      required = false)
  @Nullable String her2Column;

  @Parameter(
      label = "Assay",
      description = "Whether the samples were measured as the model's were, or must be rescaled.",
      style = ADVANCED)
  ScaleMatch assay = ScaleMatch.AUTO;

  @Override
  protected void execute(Run run) throws IOException {
    SubtypeModel saved = SubtypeModel.read(model);
    run.usedModel("subtypes", Json.checksum(model));
    Measurements.takeImageFeatures(this);
    Dataset data = load(run, 1);
    List<Assignment> assignments = Assignment.of(saved, data, assay, her2Column, notes(run));
    Path predictions = run.out().resolve("predictions.csv");
    SubtypeTables.writeAssignments(saved, data.matrix().samples(), assignments, predictions);
    run.display().table("Subtypes", predictions);
  }
}
