package org.morphogene.command.expression;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.morphogene.command.expression.SyntheticCohort.MODULE;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.morphogene.PublicData;
import org.morphogene.cli.Cli;
import org.morphogene.table.Json;
import org.morphogene.table.Table;

class MdahetCommandTest {
  @TempDir Path folder;

  private Table predict(String out, Path table, Object... options) {
    List<Object> args = new ArrayList<>(List.of("mdahet", table, "--out", folder.resolve(out)));
    args.addAll(List.of(options));
    Cli.ok(args.toArray());
    return Table.read(folder.resolve(out).resolve("predictions.csv"));
  }

  private String refusal(Path table, Object... options) {
    List<Object> args =
        new ArrayList<>(List.of("mdahet", table, "--out", folder.resolve("refused")));
    args.addAll(List.of(options));
    Cli result = Cli.run(args.toArray());
    assertEquals(1, result.status());
    assertFalse(Files.exists(folder.resolve("refused/predictions.csv")));
    return result.err();
  }

  private Path table(List<String> genes, int samples, double level) {
    return SyntheticCohort.expression(folder.resolve("other.csv"), genes, samples, level);
  }

  @ParameterizedTest
  @ValueSource(strings = {"wang2005-erneg", "hatzis2011-tnbc", "scanb400"})
  void posteriorsAgreeWithR(String cohort) {
    Table all = Table.read(PublicData.path("reference/mdahet_published_posteriors.tsv"));
    Table expected = all.selectRows(all.where("cohort=" + cohort));
    Path data = PublicData.path("expression/" + cohort);
    Table ours =
        predict(
            "real",
            data.resolve("expression.tsv.gz"),
            "--clinical",
            data.resolve("clinical.tsv"),
            "--where",
            "er=0");
    assertEquals(expected.texts(1), ours.texts(0));
    for (String name : List.of("good-down", "good-up", "poor-down", "poor-up")) {
      assertArrayEquals(
          expected.numbers(expected.column(name)), ours.numbers(ours.column("p_" + name)), 1e-4);
    }
  }

  @Test
  void predictionsFeedSurvivalAndMatchTheReportsOwn() {
    Path clinical = SyntheticCohort.clinical(folder);
    Table table =
        predict(
            "cohort",
            SyntheticCohort.expression(folder),
            "--clinical",
            clinical,
            "--min-posterior",
            0.55);
    assertEquals(
        List.of("sample", "class", "p_good_down", "p_good_up", "p_poor_down", "p_poor_up"),
        table.columns());
    assertTrue(table.texts(1).contains("unclassified"));
    Table split = Table.read(folder.resolve("cohort/module_groups.csv"));
    for (int sample = 0; sample < SyntheticCohort.SIZE; sample++) {
      assertEquals(sample % 2 == 1 ? "up" : "down", split.text(sample, 1));
    }
    Cli.ok(
        "survival",
        folder.resolve("cohort/predictions.csv"),
        "--clinical",
        clinical,
        "--time",
        "time_years",
        "--event",
        "event",
        "--group",
        "class",
        "--out",
        folder);
    JsonObject survival = Json.read(folder.resolve("summary.json"), JsonObject.class);
    assertEquals(
        Json.read(folder.resolve("cohort/summary.json"), JsonObject.class).get("survival"),
        survival);
    assertEquals(
        table.where("class=unclassified").length,
        survival.getAsJsonObject("left_out").get("no group").getAsInt());
  }

  @Test
  void aSingleSampleIsScoredAsInItsReferenceCohortAndNeverAlone() {
    Path cohort = SyntheticCohort.expression(folder);
    double inCohort = predict("cohort", cohort).number(0, 2);
    Path saved = folder.resolve("cohort/reference.json");
    assertEquals(
        inCohort, predict("saved", table(MODULE, 1, 8), "--reference", saved).number(0, 2));
    assertEquals(
        inCohort, predict("table", table(MODULE, 1, 8), "--reference", cohort).number(0, 2));
    assertTrue(refusal(table(MODULE, 9, 8)).contains("--reference"));
    assertTrue(refusal(table(MODULE, 1, 0), "--reference", saved).contains("same platform"));
  }

  @Test
  void missingGenesAreNamedAndTooFewAreRefused() {
    assertTrue(
        Cli.ok("mdahet", table(MODULE.subList(0, 4), 40, 8), "--out", folder)
            .err()
            .contains("SPP1, XCL2, C1QA"));
    assertTrue(refusal(table(MODULE.subList(0, 3), 40, 8)).contains("TNFRSF17, SPP1, XCL2, C1QA"));
    Path withTwin = table(List.of("HLA-F", "LY9", "SPP1", "XCL1"), 40, 8);
    assertTrue(Cli.ok("mdahet", withTwin, "--out", folder).err().contains("XCL1 stands in"));
    assertTrue(refusal(withTwin, "--no-stand-ins").contains("XCL2"));
  }

  @Test
  void aTrainedModelNamesItsSubclassesAndScoresASingleSample() {
    Path cohort = SyntheticCohort.expression(folder);
    Cli.ok(
        "train-mdahet",
        cohort,
        "--clinical",
        SyntheticCohort.clinical(folder),
        "--components",
        2,
        "--out",
        folder);
    Path model = folder.resolve("model.json");
    Table all = predict("all", cohort, "--model", model);
    assertEquals(
        List.of("p_good_down", "p_good_up", "p_poor_down", "p_poor_up"),
        all.columns().subList(2, 6));
    assertTrue(all.text(1, 1).endsWith("-up"));
    assertEquals(
        all.number(0, 2), predict("one", table(MODULE, 1, 8), "--model", model).number(0, 2), 1e-7);
  }

  @Test
  void imageFeaturesKeepTheirUnitsAndPatientsTheirFold() throws IOException {
    Random random = new Random(1);
    StringBuilder features = new StringBuilder("id,area_um2,skew,mst_edge_mean_um\n");
    StringBuilder labels = new StringBuilder("id,label,group\n");
    for (int i = 0; i < 40; i++) {
      double skew = random.nextGaussian() - (i < 20 ? 30 : 10);
      features.append(
          "slide%s,%s,%s,%s\n"
              .formatted(i, 900 + random.nextInt(99), skew, 60 + random.nextInt(9)));
      labels.append("slide%s,%s,p%s\n".formatted(i, i < 20 ? "HER2+" : "HER2-", i / 4));
    }
    Path table = Files.writeString(folder.resolve("features.csv"), features);
    Cli.ok(
        "train-mdahet",
        table,
        "--labels",
        Files.writeString(folder.resolve("labels.csv"), labels),
        "--method",
        "qda",
        "--out",
        folder);
    Table validation = Table.read(folder.resolve("cross_validation.csv"));
    assertEquals(validation.texts(2), validation.texts(4));
    for (int i = 0; i < 40; i++) {
      assertEquals(validation.text(i / 4 * 4, 1), validation.text(i, 1));
    }
    // A batch of one class only would be split down the middle if it were scaled by itself.
    Files.write(table, features.toString().lines().limit(16).toList());
    Table batch = predict("batch", table, "--model", folder.resolve("model.json"));
    assertEquals(List.of("sample", "class", "p_her2_pos", "p_her2_neg"), batch.columns());
    assertEquals(List.of("HER2+"), batch.texts(1).stream().distinct().toList());
  }
}
