package org.morphogene.histology.shapes;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.morphogene.slide.PixelSize;
import org.morphogene.slide.Tile;

class GeometryTest {
  private static Geometry traced(Shape shape) {
    PixelSize pixel = PixelSize.square(0.5);
    int[] pixels = new Painter(List.of(shape), pixel).paint(new Tile(0, 0, 400, 400));
    return Geometry.of(LabelImage.of(400, 400, pixels).blobs().get(0).outline(pixel));
  }

  @Test
  void measuresATiltedEllipse() {
    Geometry ellipse =
        traced(
            AffineTransform.getRotateInstance(0.6, 100, 90)
                .createTransformedShape(new Ellipse2D.Double(40, 60, 120, 60)));
    assertEquals(100, ellipse.x(), 0.05);
    assertEquals(90, ellipse.y(), 0.05);
    assertEquals(Math.PI * 60 * 30, ellipse.area(), 15);
    assertEquals(290.65, ellipse.perimeter(), 3);
    assertEquals(120, ellipse.majorAxis(), 0.3);
    assertEquals(60, ellipse.minorAxis(), 0.3);
  }

  @Test
  void aHoleTakesFromAreaAndSolidity() {
    Area frame = new Area(new Rectangle(10, 10, 100, 100));
    frame.subtract(new Area(new Rectangle(20, 20, 50, 50)));
    assertEquals(7500, traced(frame).area(), 1e-6);
    assertEquals(0.75, traced(frame).solidity(), 1e-4);
  }
}
