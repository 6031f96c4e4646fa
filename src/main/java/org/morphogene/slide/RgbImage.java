package org.morphogene.slide;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;

/** A rectangle of pixels, row by row, each packed as {@code 0xRRGGBB}. */
public record RgbImage(int width, int height, int[] pixels) {

  /** A black image. */
  public RgbImage(int width, int height) {
    this(width, height, new int[Math.multiplyExact(width, height)]);
  }

  /** The same pixels, not a copy, for drawing and saving. */
  public BufferedImage asBufferedImage() {
    DirectColorModel model = new DirectColorModel(24, 0xff0000, 0xff00, 0xff);
    DataBufferInt buffer = new DataBufferInt(pixels, pixels.length);
    return new BufferedImage(
        model,
        Raster.createPackedRaster(buffer, width, height, width, model.getMasks(), null),
        false,
        null);
  }

  /** Copies what fits of {@code part}, whose top-left corner goes to (x, y). */
  void paste(RgbImage part, int x, int y) {
    int left = Math.max(0, x);
    int length = Math.min(width, x + part.width) - left;
    for (int row = Math.max(0, y); row < Math.min(height, y + part.height); row++) {
      System.arraycopy(
          part.pixels, (row - y) * part.width + left - x, pixels, row * width + left, length);
    }
  }
}
