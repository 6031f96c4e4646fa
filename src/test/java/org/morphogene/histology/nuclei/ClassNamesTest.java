package org.morphogene.histology.nuclei;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassNamesTest {

  @ParameterizedTest
  @CsvSource({
    "Lymphocytes,LYMPHOCYTE",
    "Immune cells,LYMPHOCYTE",
    "tumor-infiltrating lymphocyte,LYMPHOCYTE",
    "sTIL,LYMPHOCYTE",
    "Tumour,EPITHELIAL",
    "non-neoplastic epithelial,EPITHELIAL",
    "Tumor stroma,STROMAL",
    "non_lymphocyte,OTHER",
    "nonTIL,OTHER",
    "other,OTHER",
    "3,",
    "macrophage,OTHER",
    "cluster 7,"
  })
  void knowsTheUsualWords(String label, NucleusClass expected) {
    assertEquals(Optional.ofNullable(expected), ClassNames.parse(label));
  }
}
