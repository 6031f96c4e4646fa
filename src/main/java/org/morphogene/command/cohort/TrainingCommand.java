package org.morphogene.command.cohort;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.morphogene.cohort.Cases;
import org.morphogene.cohort.FeatureTable;
import org.morphogene.cohort.Sheet;
import org.morphogene.cohort.Validation;
import org.morphogene.command.Run;
import org.morphogene.expression.Notes;
import org.scijava.plugin.Parameter;

/** A command that learns from labelled rows, and validates by patient. */
public abstract class TrainingCommand extends TableCommand {
  static final String MODEL_FILE = "model.json";
  static final String HELD_OUT_FILE = "held_out.csv";
  static final String SUMMARY_FILE = "summary.json";
  static final String KEEP_DESCRIPTION =
      "Only this many are used: those that separate the labels best.";

  /** With more rows, how they are dealt into folds hardly matters. */
  private static final int MOST_ROWS_TO_REPEAT = 500;

  private static final int REPEATS = 5;

  @Parameter(
      label = "Labels",
      description =
          "A table with columns id, label and group (the patient); else the feature table's own.",
      required = false)
  @Nullable Path labels;

  @Parameter(
      label = "Label column",
      description = "The column to learn, if it is not named label, class or grade.",
      required = false,
      style = ADVANCED)
  @Nullable String labelColumn;

  @Parameter(
      label = "Folds",
      description = "Parts into which cross-validation deals the patients.",
      min = "2",
      max = "100",
      style = ADVANCED)
  int folds = 5;

  @Parameter(
      label = "Repeats",
      description =
          "How often the patients are dealt; 5 times for up to 500 rows and else once, if not given.",
      min = "1",
      max = "100",
      required = false,
      style = ADVANCED)
  @Nullable Integer repeats;

  final Cases cases(FeatureTable table, Notes notes) {
    return Cases.of(Sheet.join(table, labels), labelColumn, notes);
  }

  final Validation validation(Cases cases, Run run) {
    int usual = cases.size() <= MOST_ROWS_TO_REPEAT ? REPEATS : 1;
    return new Validation(folds, repeats == null ? usual : repeats, run.seed());
  }
}
