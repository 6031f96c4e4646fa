package org.morphogene.command.expression;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.morphogene.command.Run;
import org.morphogene.core.InputException;
import org.morphogene.expression.Dataset;
import org.morphogene.expression.Notes;
import org.morphogene.expression.prognosis.ReferenceCohort;
import org.morphogene.table.Json;

/** Finds the cohort that a command's samples are z-scored against. */
final class References {
  static final String FILE = "reference.json";
  static final String DESCRIPTION =
      "Cohort to z-score against, needed for under 10 samples: the reference.json of an earlier"
          + " run, or an expression table from the same platform.";

  private References() {}

  /** The saved cohort or table that the user gave, or else the samples themselves. */
  static ReferenceCohort choose(
      ExpressionCommand command,
      Run run,
      @Nullable Path given,
      Dataset data,
      List<List<String>> names,
      Notes notes) {
    List<String> genes = names.stream().flatMap(List::stream).toList();
    if (given == null) {
      int count = data.matrix().sampleCount();
      if (count < ReferenceCohort.FEWEST_SAMPLES) {
        throw new InputException(
            ("%s gives %s, too few to z-score against each other; run this command on %s or more"
                    + " tumours from the same platform, which saves %s, and give that file as --reference.")
                .formatted(
                    data.source(),
                    Notes.count(count, "sample"),
                    ReferenceCohort.FEWEST_SAMPLES,
                    FILE));
      }
      return announce(ReferenceCohort.of(data.source(), data.matrix(), genes), notes);
    }
    if (given.toString().toLowerCase(Locale.ROOT).endsWith(".json")) {
      ReferenceCohort saved = ReferenceCohort.read(given);
      run.usedModel("reference", Json.checksum(given));
      return other(saved, data, notes);
    }
    Dataset cohort = command.loadOther(run, given);
    cohort.requireSamples(ReferenceCohort.FEWEST_SAMPLES);
    return other(ReferenceCohort.of(cohort.source(), cohort.matrix(), genes), data, notes);
  }

  /** A cohort other than the samples themselves. */
  static ReferenceCohort other(ReferenceCohort cohort, Dataset data, Notes notes) {
    cohort.checkScale(data.source(), data.matrix(), notes);
    return announce(cohort, notes);
  }

  /** Names the tables in which a gene must be to count. */
  static String sources(Dataset data, ReferenceCohort cohort) {
    return data.source().equals(cohort.source())
        ? data.source()
        : data.source() + ", with its reference cohort from " + cohort.source() + ",";
  }

  private static ReferenceCohort announce(ReferenceCohort cohort, Notes notes) {
    String sentence =
        "Values are z-scored against %s samples of %s".formatted(cohort.samples(), cohort.source());
    if (cohort.samples() < ReferenceCohort.STEADY_SAMPLES) {
      notes.warn(
          sentence
              + ", so few that the results depend on which they are; a larger --reference is steadier.");
    } else {
      notes.note(sentence + ".");
    }
    return cohort;
  }
}
