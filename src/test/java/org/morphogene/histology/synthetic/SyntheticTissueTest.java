package org.morphogene.histology.synthetic;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.morphogene.histology.nuclei.Dot;
import org.morphogene.histology.nuclei.NucleusClass;

class SyntheticTissueTest {

  @Test
  void theSeedFixesThePixels() {
    assertArrayEquals(
        SyntheticTissue.field(90, 70, 0.5, 0.5, 3).image().pixels(),
        SyntheticTissue.field(90, 70, 0.5, 0.5, 3).image().pixels());
  }

  @Test
  void aFinerScanShowsTheSameNuclei() {
    assertEquals(
        SyntheticTissue.field(100, 80, 1, 0.5, 3).dots().stream()
            .map(dot -> new Dot(2 * dot.x(), 2 * dot.y(), dot.type()))
            .toList(),
        SyntheticTissue.field(200, 160, 0.5, 0.5, 3).dots());
  }

  @Test
  void lymphocytesAreDarkAndGlassIsBright() {
    SyntheticTissue tissue = SyntheticTissue.section(400, 300, 1, 1, 1);
    int[] pixels = tissue.image().pixels();
    int brightestLymphocyte =
        tissue.dots().stream()
            .filter(dot -> dot.type() == NucleusClass.LYMPHOCYTE)
            .mapToInt(dot -> pixels[(int) dot.y() * 400 + (int) dot.x()] >> 16)
            .max()
            .orElseThrow();
    assertTrue(brightestLymphocyte < 80);
    assertTrue(pixels[0] >> 16 > 240);
  }
}
