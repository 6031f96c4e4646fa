package org.morphogene.histology.nuclei;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.morphogene.slide.RgbImage;

class OutlineTracerTest {
  private static final Patch.Centre MIDDLE =
      new Patch.Centre(32 + Patch.GRID, 32 + Patch.GRID, 0, 0);

  private static OutlineTracer onEllipse(double halfWidth, double halfHeight) {
    Shape nucleus =
        new Ellipse2D.Double(32 - halfWidth, 32 - halfHeight, 2 * halfWidth, 2 * halfHeight);
    RgbImage image = new RgbImage(64, 64);
    Arrays.setAll(
        image.pixels(),
        i -> nucleus.contains(i % 64 + 0.5, Math.floorDiv(i, 64) + 0.5) ? 0x503c8c : 0xe6aacd);
    return new OutlineTracer(Patch.whole(image));
  }

  @ParameterizedTest
  @CsvSource({"4,4", "7,7", "12,12", "16,15", "13,6", "4,10"})
  void followsAnEllipse(double halfWidth, double halfHeight) {
    float[] radii = onEllipse(halfWidth, halfHeight).trace(MIDDLE, 8);
    for (int ray = 0; ray < Rays.COUNT; ray++) {
      assertEquals(
          1 / Math.hypot(Rays.x(ray) / halfWidth, Rays.y(ray) / halfHeight), radii[ray], 1.6);
    }
  }

  @Test
  void leavesRoomForANeighbourOnce() {
    OutlineTracer tracer = onEllipse(12, 12);
    tracer.avoid(10, 0);
    assertTrue(tracer.trace(MIDDLE, 8)[0] < 8);
    assertEquals(12, tracer.trace(MIDDLE, 8)[0], 1);
  }
}
