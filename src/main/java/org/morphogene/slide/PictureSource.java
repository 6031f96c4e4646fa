package org.morphogene.slide;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataFormatImpl;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.NodeList;

/**
 * PNG, JPEG and BMP files, through the JDK's readers. These decode only from the top, so a picture
 * is one block unless it is too large for the cache, and then a few bands.
 */
final class PictureSource implements SlideSource {
  private final Path file;
  private final String format;
  private final Level level;
  private final @Nullable PixelSize pixelSize;

  PictureSource(Path file, String format) throws IOException {
    this.file = file;
    this.format = format;
    ImageReader reader = jdkReader(format);
    try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
      reader.setInput(in);
      int width = reader.getWidth(0);
      int height = reader.getHeight(0);
      level = new Level(width, height, width, BlockCache.bandHeight(width, height));
      // The densities of JPEG and BMP files are for printing.
      pixelSize = format.equals("PNG") ? pngPixelSize(reader) : null;
    } finally {
      reader.dispose();
    }
  }

  /** The JDK's own reader, whichever others are registered. */
  static ImageReader jdkReader(String format) throws IOException {
    for (Iterator<ImageReader> all = ImageIO.getImageReadersByFormatName(format); all.hasNext(); ) {
      ImageReader reader = all.next();
      if (reader.getClass().getModule().equals(ImageIO.class.getModule())) {
        return reader;
      }
    }
    throw new IIOException("this Java has no " + format + " reader");
  }

  private static @Nullable PixelSize pngPixelSize(ImageReader reader) throws IOException {
    IIOMetadataNode tree =
        (IIOMetadataNode)
            reader.getImageMetadata(0).getAsTree(IIOMetadataFormatImpl.standardMetadataFormatName);
    List<Double> metres = new ArrayList<>();
    for (String axis : List.of("HorizontalPixelSize", "VerticalPixelSize")) {
      NodeList nodes = tree.getElementsByTagName(axis);
      if (nodes.getLength() == 0) {
        return null;
      }
      metres.add(Double.parseDouble(((IIOMetadataNode) nodes.item(0)).getAttribute("value")) / 1e3);
    }
    return PixelSize.stated(metres.get(0), metres.get(1), "m");
  }

  @Override
  public String name() {
    return "built-in " + format;
  }

  @Override
  public List<Level> levels() {
    return List.of(level);
  }

  @Override
  public @Nullable PixelSize pixelSize() {
    return pixelSize;
  }

  @Override
  public BufferedImage decode(int levelIndex, Rectangle block) throws IOException {
    ImageReader reader = jdkReader(format);
    // The JPEG decoder fills what is missing with grey, and only warns.
    List<String> damage = new ArrayList<>();
    reader.addIIOReadWarningListener(
        (source, warning) -> {
          if (warning.matches("(?is).*(truncated|premature end|bad huffman).*")) {
            damage.add(warning);
          }
        });
    try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
      reader.setInput(in, true, true);
      ImageReadParam region = reader.getDefaultReadParam();
      region.setSourceRegion(block);
      BufferedImage image = reader.read(0, region);
      if (!damage.isEmpty()) {
        throw new IIOException(damage.get(0));
      }
      return image;
    } finally {
      reader.dispose();
    }
  }
}
