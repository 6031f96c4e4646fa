package org.morphogene.report.image;

import java.awt.Shape;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import org.morphogene.core.Work;
import org.morphogene.histology.shapes.Painter;
import org.morphogene.report.image.StripTiff.Samples;
import org.morphogene.slide.Slide;

/** Writes outlines as a calibrated image of their numbers. */
public final class LabelTiff {
  /** ImageJ has no wider integers than 16 bits, so larger numbers are floating-point. */
  private static final int LARGEST_SHORT = 65_535;

  private LabelTiff() {}

  public static void write(Path file, List<Shape> outlinesUm, Slide slide, Work work) {
    Raster raster = Raster.of(slide, Raster.MOST_PIXELS);
    Painter painter = new Painter(outlinesUm, raster.pixel());
    boolean floating = outlinesUm.size() > LARGEST_SHORT;
    StripTiff.write(
        file,
        raster,
        floating ? Samples.FLOAT : Samples.SHORT,
        work,
        strip -> bytes(painter.paint(strip), floating));
  }

  private static byte[] bytes(int[] numbers, boolean floating) {
    ByteBuffer samples =
        ByteBuffer.allocate(numbers.length * (floating ? Float.BYTES : Short.BYTES));
    samples.order(StripTiff.ORDER);
    for (int i = 0; i < numbers.length; i++) {
      if (numbers[i] != 0 && floating) {
        samples.putFloat(i * Float.BYTES, numbers[i]);
      } else if (numbers[i] != 0) {
        samples.putShort(i * Short.BYTES, (short) numbers[i]);
      }
    }
    return samples.array();
  }
}
