package org.morphogene.cohort;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.morphogene.cohort.link.SignatureScores;
import org.morphogene.core.Seeds;
import org.morphogene.stats.Ranks;
import org.morphogene.table.TableWriter;

/**
 * Invented patients with a planted link: the more lymphocytes their images have, the higher their
 * immune genes are and the longer they stay free of relapse.
 */
public record SyntheticCohort(List<Patient> patients, long seed) {
  private static final int PLANTED_GENES = 30;
  private static final int OTHER_GENES = 170;
  private static final int FOLLOW_UP_YEARS = 10;

  /** {@code infiltration} runs from 0 to 1. */
  public record Patient(String id, double infiltration, List<String> images) {
    String risk() {
      return infiltration < 1 / 3.0 ? "high" : infiltration < 2 / 3.0 ? "medium" : "low";
    }
  }

  /** Every sixth patient has two images. */
  public static SyntheticCohort of(int size, long seed) {
    List<Patient> patients = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      String id = "synthetic-" + (i < 9 ? "0" : "") + (i + 1);
      patients.add(
          new Patient(
              id, (i + 0.5) / size, i % 6 == 0 ? List.of(id + "a", id + "b") : List.of(id + "a")));
    }
    return new SyntheticCohort(patients, seed);
  }

  /** The same patients, with an infiltration that follows the rank of these amounts. */
  public SyntheticCohort following(double[] amounts) {
    double[] ranks = Ranks.of(amounts);
    return new SyntheticCohort(
        IntStream.range(0, ranks.length)
            .mapToObj(
                i ->
                    new Patient(
                        patients.get(i).id,
                        (ranks[i] - 0.5) / ranks.length,
                        patients.get(i).images))
            .toList(),
        seed);
  }

  /** The risk group of each image, and its patient. */
  public Path writeLabels(Path file) {
    TableWriter.write(
        file,
        List.of("id", "label", "group"),
        out ->
            patients.forEach(
                p ->
                    p.images.forEach(image -> out.texts(List.of(image, p.risk(), p.id)).endRow())));
    return file;
  }

  public Path writeOutcomes(Path file) {
    SplittableRandom random = Seeds.stream(seed, 1);
    TableWriter.write(
        file,
        List.of("sample", "time_years", "event"),
        out -> {
          for (Patient patient : patients) {
            double years = 0.2 + random.nextExponential() * Math.exp(3.5 * patient.infiltration);
            out.text(patient.id)
                .fixed(Math.min(years, FOLLOW_UP_YEARS), 2)
                .integer(years < FOLLOW_UP_YEARS ? 1 : 0)
                .endRow();
          }
        });
    return file;
  }

  /**
   * The planted genes come first, led by the immune module's. They switch on, making two subtypes.
   */
  public Path writeExpression(Path file) {
    SplittableRandom random = Seeds.stream(seed, 2);
    List<String> immune = SignatureScores.IMMUNE_MODULE.genes();
    List<String> genes =
        Stream.of(
                immune.stream(),
                IntStream.range(immune.size(), PLANTED_GENES).mapToObj(g -> "PLANTED" + (g + 1)),
                IntStream.range(0, OTHER_GENES).mapToObj(g -> "NOISE" + (g + 1)))
            .flatMap(names -> names)
            .toList();
    TableWriter.write(
        file,
        Stream.concat(Stream.of("gene"), patients.stream().map(Patient::id)).toList(),
        out -> {
          for (int g = 0; g < genes.size(); g++) {
            double level = random.nextDouble(5, 10);
            out.text(genes.get(g));
            for (Patient patient : patients) {
              double planted = 1.5 * (patient.infiltration + Math.round(patient.infiltration));
              out.fixed(level + (g < PLANTED_GENES ? planted : 0) + 0.6 * random.nextGaussian(), 3);
            }
            out.endRow();
          }
        });
    return file;
  }
}
