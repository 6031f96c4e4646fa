package org.morphogene.command.cohort;

import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.morphogene.cli.Cli;
import org.morphogene.cohort.SyntheticCohort;
import org.morphogene.cohort.SyntheticCohort.Patient;
import org.morphogene.table.TableWriter;

/** A synthetic cohort's tables. Three features follow the infiltration, and the rest are noise. */
record Tables(Path folder, SyntheticCohort cohort, Path features, Path labels) {
  private static final int NOISE = 12;

  static Tables in(Path folder, int patients) {
    SyntheticCohort cohort = SyntheticCohort.of(patients, 1);
    return new Tables(
        folder,
        cohort,
        features(folder.resolve("features.csv"), cohort, 1),
        cohort.writeLabels(folder.resolve("labels.csv")));
  }

  static Path features(Path file, SyntheticCohort cohort, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    TableWriter.write(
        file,
        Stream.concat(
                Stream.of("id", "lymphocyte_density_per_mm2", "bend", "fall"),
                IntStream.range(0, NOISE).mapToObj(j -> "noise_" + j))
            .toList(),
        out -> {
          for (Patient patient : cohort.patients()) {
            for (String image : patient.images()) {
              double level = patient.infiltration() + 0.03 * random.nextGaussian();
              out.text(image)
                  .fixed(3000 * level, 1)
                  .fixed(level * level, 4)
                  .fixed(Math.exp(-2 * level), 4);
              random.doubles(NOISE).forEach(value -> out.fixed(value, 4));
              out.endRow();
            }
          }
        });
    return file;
  }

  List<String> trainingArguments() {
    return List.of(features.toString(), "--labels", labels.toString(), "--repeats", "1");
  }

  /** Runs a training command, and returns its model. */
  Path train(String command, Object... options) {
    Path out = folder.resolve(command);
    Cli.ok(
        Stream.of(
                Stream.of(command),
                trainingArguments().stream(),
                Stream.of(options),
                Stream.of("--out", out))
            .flatMap(words -> words)
            .toArray());
    return out.resolve("model.json");
  }
}
