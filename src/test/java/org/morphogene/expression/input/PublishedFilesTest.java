package org.morphogene.expression.input;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.morphogene.PublicData;
import org.morphogene.expression.Dataset;
import org.morphogene.expression.ExpressionMatrix;
import org.morphogene.expression.GeneSet;
import org.morphogene.expression.Notes;
import org.morphogene.expression.Scale;
import org.morphogene.table.Table;

/** Public files as their makers wrote them. published.R makes the expected figures. */
class PublishedFilesTest {
  private static Dataset read(String file, String where, String... clinical) {
    List<Path> tables = Arrays.stream(clinical).map(c -> PublicData.path("formats/" + c)).toList();
    return new DatasetReader(SamplesIn.AUTO, null, null, Collapse.MEAN, tables, where)
        .asWritten(PublicData.path(file), Notes.NONE);
  }

  @ParameterizedTest
  @CsvFileSource(resources = "published.csv", numLinesToSkip = 1)
  void agreesWithR(String file, int genes, int samples, long missing, double weighted) {
    ExpressionMatrix matrix = read(file, null).matrix();
    assertEquals(List.of(genes, samples), List.of(matrix.geneCount(), matrix.sampleCount()));
    assertEquals(missing, matrix.missingCount());
    double sum = 0;
    for (int g = 0; g < genes; g++) {
      for (int s = 0; s < samples; s++) {
        double value = matrix.values()[g][s];
        sum += Double.isNaN(value) ? 0 : value * ((g + 1) % 7 + 1) * ((s + 1) % 5 + 1);
      }
    }
    assertEquals(weighted, sum, 1e-9 * Math.abs(weighted));
    assertEquals(listedScale(file), Scale.AUTO.resolve(matrix));
  }

  private static Scale listedScale(String file) {
    // Risinger's values are listed as log ratios, but run from 0.02 to 61 around a median of 0.94.
    if (file.matches(".*(GDS507|Leukemia|risinger).*")) {
      return Scale.LINEAR;
    }
    if (!file.startsWith("classes/")) {
      return Scale.LOG;
    }
    Table index = Table.read(PublicData.path("classes/index.tsv"));
    int row = index.texts(0).indexOf(file.split("/")[1]);
    return index.text(row, index.column("scale")).equals("log") ? Scale.LOG : Scale.LINEAR;
  }

  @Test
  void annotationsPickTheirSamples() {
    String cbio = "formats/cbioportal/data_expression_median.txt";
    List<Dataset> picked =
        List.of(
            read("formats/GDS507.soft.gz", "disease state=RCC"),
            read("formats/GSE42872_series_matrix.txt.gz", "cell line=A375"),
            read("formats/Leukemia_hgu95av2.gct", "class=AML", "Leukemia.cls"),
            read(
                cbio,
                "sample=TCGA-A1-A0SK-01 and os_months=31.77 and subtype=basal-like",
                "cbioportal/data_clinical_patients.txt",
                "cbioportal/data_clinical_samples.txt"),
            read(
                cbio,
                "_OS != NA and age_at_initial_pathologic_diagnosis > 0",
                "xena/TCGA-BRCA.survival.tsv.gz",
                "xena/TCGA-BRCA.GDC_phenotype.tsv.gz"));
    assertEquals(
        List.of(9, 6, 24, 1, 514), picked.stream().map(d -> d.matrix().sampleCount()).toList());
  }

  @Test
  void geoPlatformsNameTheProbes() {
    Platform annotated =
        Platform.read(PublicData.path("formats/GPL97.annot.gz"), null, List.of("200001_at"));
    assertEquals(List.of("CAPNS1", ""), annotated.symbols(List.of("200001_at", "AFFX-TrpnX-M_at")));
    Platform clones = Platform.read(PublicData.path("formats/GPL2776.soft"), "spot_id", List.of());
    assertEquals(List.of("IMAGE:232772"), clones.symbols(List.of("42")));
  }

  @Test
  void hallmarkSetsAreWhole() {
    List<GeneSet> sets = GeneSet.readGmt(PublicData.path("formats/h.all.v7.0.symbols.gmt"));
    assertEquals(50, sets.size());
    assertEquals(200, sets.get(0).genes().size());
  }
}
