package org.morphogene.expression.input;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SamplesInTest {
  /** Either the names themselves, or "stem*count". */
  private static List<String> names(String text) {
    String[] parts = text.split("\\*");
    return parts.length == 1
        ? List.of(text.split(" "))
        : IntStream.range(0, Integer.parseInt(parts[1])).mapToObj(i -> parts[0] + i).toList();
  }

  @ParameterizedTest
  @CsvSource({
    "gene, ESR1 ERBB2 AURKA, NKI_*300, COLUMNS",
    "gene, NKI_*300, ESR1 ERBB2 AURKA, ROWS",
    "'', MB-*2000, ESR1 ERBB2 AURKA, ROWS",
    "probe, S*70, 13579*1500, ROWS",
    "'', 79*20000, CD4_1 CD4_2 CD8_1 CD8_2, COLUMNS",
    "'', 79*20000, MCF7 HELA A549 K562, COLUMNS",
    "gene, U15*200, G*6, COLUMNS",
    "sample, ENSG000*20, TCGA-A1-*500, COLUMNS",
    "sample, x*500, f*5, ROWS",
    "id, slide*200, mst_edge_mean_um nuclei_per_mm2 count, ROWS",
    "id, x*200, age event marker, ROWS",
    "'', x*30, y*3000, ROWS"
  })
  void theHintsTogetherFindTheSamples(
      String corner, String rows, String columns, SamplesIn expected) {
    Grid grid =
        new Grid(
            names(rows),
            List.of(),
            names(columns),
            new double[0][],
            RawTable.noColumns("t", 0),
            RawTable.noColumns("t", 0));
    assertEquals(expected, SamplesIn.AUTO.resolve("t", corner, grid));
  }
}
