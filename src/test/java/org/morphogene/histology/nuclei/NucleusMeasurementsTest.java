package org.morphogene.histology.nuclei;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.morphogene.slide.RgbImage;

class NucleusMeasurementsTest {
  private static final Patch.Centre MIDDLE = new Patch.Centre(28, 28, 0.3f, 0.6f);

  private static Patch plain(int rgb) {
    RgbImage image = new RgbImage(40, 40);
    Arrays.fill(image.pixels(), rgb);
    return Patch.whole(image);
  }

  @Test
  void aTurnedRectangleHasItsKnownShape() {
    // 10 by 5 µm, turned by the angle of a 3-4-5 triangle and set off centre.
    var outline = new Outline(new float[] {3.5f, -4.5f, -1.5f, 6.5f}, new float[] {5, -1, -5, 1});
    float[] values = NucleusMeasurements.of(outline, plain(0x808080), MIDDLE);
    assertEquals(50, values[NucleusMeasurements.AREA], 1e-4);
    assertEquals(30, values[NucleusMeasurements.PERIMETER], 1e-4);
    assertEquals(4 * Math.PI * 50 / 900, values[NucleusMeasurements.CIRCULARITY], 1e-4);
    assertEquals(40 / Math.sqrt(12), values[NucleusMeasurements.MAJOR_AXIS], 1e-4);
    assertEquals(20 / Math.sqrt(12), values[NucleusMeasurements.MINOR_AXIS], 1e-4);
    assertEquals(Math.sqrt(0.75), values[NucleusMeasurements.ECCENTRICITY], 1e-4);
    assertEquals(128, values[NucleusMeasurements.LUMINANCE], 1e-3);
  }

  @Test
  void pureHaematoxylinHasNoEosin() {
    int rgb = 0;
    for (double absorbance : new double[] {0.651, 0.701, 0.290}) {
      rgb = rgb << 8 | (int) Math.round(255 * Math.pow(10, -0.8 * absorbance));
    }
    float[] radii = new float[Rays.COUNT];
    Arrays.fill(radii, 1);
    float[] values = plain(rgb).candidate(MIDDLE, radii, new float[0]).measurements();
    assertEquals(0.8, values[NucleusMeasurements.HAEMATOXYLIN], 0.01);
    assertEquals(0, values[NucleusMeasurements.HAEMATOXYLIN_SD], 0.001);
    assertEquals(0, values[NucleusMeasurements.EOSIN], 0.01);
  }
}
