package org.morphogene.histology.texture;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.morphogene.histology.regions.GreyImage;
import org.morphogene.table.Json;

class FamiliesTest {
  private static final Window ONE = new Window(33, 1);

  private record Reference(int side, float[] pixels, List<String> keys, double[] values) {
    GreyImage image() {
      return new GreyImage(side, side, pixels);
    }
  }

  private static Reference reference() throws URISyntaxException {
    return Json.read(
        Path.of(FamiliesTest.class.getResource("reference.json").toURI()), Reference.class);
  }

  private static float value(Measure measure, Window window, GreyImage image) {
    return window.slide(measure.source().family(), image)[measure.index()][0];
  }

  private static Measure measure(String key) {
    return Measure.named("h_" + key).orElseThrow();
  }

  @Test
  void equalScikitImageAndSciPy() throws URISyntaxException {
    Reference reference = reference();
    assertEquals(59, reference.keys().size());
    for (int i = 0; i < reference.values().length; i++) {
      String key = reference.keys().get(i);
      double expected = reference.values()[i];
      // Filter responses are rounded to 1/128 before they are summed.
      double tolerance = key.matches("(laws|wavelet|gabor).*") ? 3e-3 : 1e-6 * Math.abs(expected);
      assertEquals(expected, value(measure(key), ONE, reference.image()), tolerance, key);
    }
  }

  @Test
  void textonsDoNotDependOnOrientation() throws URISyntaxException {
    GreyImage image = reference().image();
    int side = image.width();
    float[] turned = new float[side * side];
    for (int i = 0; i < turned.length; i++) {
      turned[i] = image.values()[(i % side) * side + side - 1 - i / side];
    }
    float[][] before = ONE.slide(new Textons(), image);
    float[][] after = ONE.slide(new Textons(), new GreyImage(side, side, turned));
    for (int texton = 0; texton < before.length; texton++) {
      assertArrayEquals(before[texton], after[texton], 0.002f);
    }
    assertTrue(Arrays.stream(before).filter(share -> share[0] > 0.02).count() >= 8);
  }

  @Test
  void flatWindowsHaveTheirDocumentedValues() {
    Window largest = new Window(Window.LARGEST_SIDE, 1);
    int side = largest.side() + 2 * largest.margin();
    float[] saturated = new float[side * side];
    Arrays.fill(saturated, 255);
    GreyImage image = new GreyImage(side, side, saturated);
    for (String key : List.of("skewness", "entropy", "imc1", "imc2", "gabor_8px_anisotropy")) {
      assertEquals(0, value(measure(key), largest, image), 0, key);
    }
    for (String key : List.of("correlation", "asm", "homogeneity", "lbp_8")) {
      assertEquals(1, value(measure(key), largest, image), 0, key);
    }
  }
}
