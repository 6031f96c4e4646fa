package org.morphogene.command.image;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.morphogene.PublicData;
import org.morphogene.cli.Cli;
import org.morphogene.histology.nuclei.model.ModelFile;
import org.morphogene.histology.nuclei.model.NucleusMethod;
import org.morphogene.histology.nuclei.scoring.Evaluation;
import org.morphogene.table.Json;
import org.morphogene.table.Table;

class NucleiCommandTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"network,lymphocyte epithelial stromal", "paper,lymphocyte other"})
  void eachMethodWritesItsClasses(String method, String classes) throws IOException {
    Path image = MarkedField.write(folder, "field", 400, 1).image();
    Cli.ok("nuclei", image, "--um-per-px", "0.5", "--method", method, "--out", folder);
    Path file = folder.resolve("field/nuclei.csv");
    assertTrue(
        Files.readString(file).startsWith("id,x_px,y_px,x_um,y_um,class,p_lymphocyte,area_um2,"));
    Table nuclei = Table.read(file);
    assertEquals(Set.of(classes.split(" ")), Set.copyOf(nuclei.texts(nuclei.column("class"))));
  }

  @ParameterizedTest
  @CsvSource({
    "'\"kernel\": 3','\"kernel\": 5'",
    "'\"skip\": 0','\"skip\": 7'",
    "'\"values\": \"','\"values\": \"AAAA'"
  })
  void aDamagedModelIsRefused(String good, String bad) throws IOException {
    Path model = folder.resolve("model.json");
    ModelFile.write(model, ModelFile.shipped(NucleusMethod.NETWORK).model());
    Files.writeString(model, Files.readString(model).replace(good, bad));
    Path image = MarkedField.write(folder, "field", 64, 1).image();
    Cli run = Cli.run("nuclei", image, "--um-per-px", "0.5", "--model", model, "--out", folder);
    assertEquals(1, run.status());
    assertTrue(run.err().contains("is damaged"), run.err());
    assertFalse(Files.exists(folder.resolve("field/nuclei.csv")));
  }

  @Test
  void aRealSlideGivesOneTableForAnyTilesAndThreads() throws IOException {
    Path slide = PublicData.path("slides/CMU-1-Small-Region.svs");
    Cli.ok("nuclei", slide, "--threads", "1", "--out", folder.resolve("a"));
    Cli.ok("nuclei", slide, "--threads", "3", "--tile", "437", "--out", folder.resolve("b"));
    String table = Files.readString(folder.resolve("a/CMU-1-Small-Region/nuclei.csv"));
    assertTrue(table.lines().count() > 1000);
    assertEquals(table, Files.readString(folder.resolve("b/CMU-1-Small-Region/nuclei.csv")));
  }

  @Test
  void theShippedNetworkFindsTheNucleiOfOtherOrgans() {
    Path set = PublicData.path("nuclei/monuseg");
    Cli.ok(
        "nuclei", set.resolve("images"), "--um-per-px", "0.25", "--out", folder.resolve("found"));
    Cli.ok("evaluate", folder.resolve("found"), "--dots", set.resolve("labels"), "--out", folder);
    Evaluation scores = Json.read(folder.resolve("summary.json"), Evaluation.class);
    assertTrue(scores.nuclei().f1().estimate() > 0.82, scores.toString());
    assertEquals(1, scores.medianArea().ratio(), 0.2);
  }
}
