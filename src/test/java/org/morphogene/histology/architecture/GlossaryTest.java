package org.morphogene.histology.architecture;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.morphogene.GeneratedPage;
import org.morphogene.core.Feature;
import org.morphogene.histology.nuclei.NucleusMeasurements;

/** Writes docs/features.md from the features' descriptors, and keeps it current. */
class GlossaryTest {
  private static final String PAGE =
      """
      # Glossary of measurements

      <!-- Generated from the features' descriptors by: %s -->

      ## Each nucleus (`nuclei.csv`)

      These follow the position and class, which [Nuclei](nuclei.md) describes.

      %s
      ## Each image (`features.csv`)

      NaN means that a value is not defined, usually because there are too few nuclei.

      %s
      ### Infiltration

      %s
      ### Architecture

      The 50 features after Basavanhally et al. (2010), under [these rules](graph.md#definitions).
      Each is given for all nuclei and, with the prefix `%s`, for the lymphocytes alone in
      the same region. So `lymphocyte_density_per_mm2` is the density of lymphocytes.

      %s""";

  private final Architecture architecture = Architecture.empty();

  @Test
  void isCurrent() throws IOException {
    GeneratedPage glossary = new GeneratedPage("docs/features.md", GlossaryTest.class);
    glossary.assertCurrent(
        PAGE.formatted(
            glossary.command(),
            table(NucleusMeasurements.FEATURES),
            table(descriptors(architecture.totals())),
            table(descriptors(architecture.infiltration())),
            Architecture.LYMPHOCYTE_PREFIX,
            table(descriptors(architecture.nuclei().features()))));
  }

  @Test
  void everyColumnHasItsOwnName() {
    assertEquals(
        105, descriptors(architecture.features()).stream().map(Feature::key).distinct().count());
  }

  private static List<Feature> descriptors(List<Measurement> measurements) {
    return measurements.stream().map(Measurement::feature).toList();
  }

  private static String table(List<Feature> features) {
    return features.stream()
        .map(each -> "| `%s` | %s | %s |\n".formatted(each.key(), each.unit(), each.definition()))
        .collect(Collectors.joining("", "| Column | Unit | Definition |\n|---|---|---|\n", ""));
  }
}
