package org.morphogene.command.image;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.morphogene.command.Run;
import org.morphogene.histology.stain.StainEstimator;
import org.morphogene.histology.stain.Stains;
import org.morphogene.table.Json;

/** The option {@code stains}: one file's stains for every image, or else each image's own. */
record StainChoice(@Nullable Stains given) {
  static final String DESCRIPTION =
      "A stains.json from Separate and Normalise Stains; estimated for each image if not given.";

  static StainChoice of(@Nullable Path file, Run run) {
    return new StainChoice(file == null ? null : read(file, run));
  }

  static Stains read(Path file, Run run) {
    Stains stains = Stains.read(file);
    run.usedModel(file.toString(), Json.checksum(file));
    return stains;
  }

  /** Selections and annotations play no part, so that the regions of one image can be compared. */
  Stains of(ImageJob job) {
    return given != null
        ? given
        : StainEstimator.estimate(job.slide(), job.wholeTissue(), job.work());
  }
}
