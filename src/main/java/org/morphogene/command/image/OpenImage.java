package org.morphogene.command.image;

import ij.ImagePlus;
import ij.gui.Roi;
import ij.measure.Calibration;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferUShort;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.morphogene.core.InputException;
import org.morphogene.slide.PixelSize;
import org.morphogene.slide.RgbImage;
import org.morphogene.slide.RgbPlanes;
import org.morphogene.slide.Rois;
import org.morphogene.slide.Slide;

/** An image that is open in Fiji, as a slide. Of a stack, the slice on show is used. */
final class OpenImage {
  private OpenImage() {}

  static String name(ImagePlus image) {
    return ImageFile.folderName(ImageFile.stem(image.getTitle()));
  }

  static Slide slide(ImagePlus image, @Nullable Double umPerPx) {
    Calibration scale = image.getCalibration();
    return Slide.of(
        pixels(image),
        umPerPx == null
            ? PixelSize.stated(scale.pixelWidth, scale.pixelHeight, scale.getUnit())
            : PixelSize.square(umPerPx));
  }

  /** The selection in µm, if it encloses an area; points and lines limit nothing. */
  static Optional<Shape> selectionUm(ImagePlus image, PixelSize pixel) {
    Roi roi = image.getRoi();
    if (roi == null || !roi.isArea()) {
      return Optional.empty();
    }
    AffineTransform toUm = AffineTransform.getScaleInstance(pixel.x(), pixel.y());
    return Optional.of(toUm.createTransformedShape(Rois.outline(roi)));
  }

  private static BufferedImage pixels(ImagePlus image) {
    int width = image.getWidth();
    int height = image.getHeight();
    if (image.getType() == ImagePlus.COLOR_RGB) {
      return new RgbImage(width, height, (int[]) image.getProcessor().getPixels())
          .asBufferedImage();
    }
    if (image.getType() == ImagePlus.COLOR_256) {
      return image.getProcessor().getBufferedImage();
    }
    if (image.getNChannels() != 3 || image.getBitDepth() > 16) {
      throw new InputException(
          "The image is grey or fluorescence; use the colour scan of an H&E slide, as RGB or as"
              + " red, green and blue channels of 8 or 16 bits.");
    }
    Stream<Object> planes =
        IntStream.rangeClosed(1, 3)
            .map(channel -> image.getStackIndex(channel, image.getZ(), image.getT()))
            .mapToObj(image.getStack()::getPixels);
    DataBuffer banks =
        image.getBitDepth() == 8
            ? new DataBufferByte(planes.toArray(byte[][]::new), width * height)
            : new DataBufferUShort(planes.toArray(short[][]::new), width * height);
    return RgbPlanes.image(banks, width, height);
  }
}
