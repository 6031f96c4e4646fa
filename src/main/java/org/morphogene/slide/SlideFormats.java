package org.morphogene.slide;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.morphogene.core.InputException;

/** Which reader opens which file. */
public final class SlideFormats {
  private SlideFormats() {}

  static SlideSource open(Path file) throws IOException {
    String magic;
    try (InputStream in = Files.newInputStream(file)) {
      magic = HexFormat.of().formatHex(in.readNBytes(4));
    }
    if (magic.equals("89504e47")) {
      return new PictureSource(file, "PNG");
    }
    if (magic.startsWith("ffd8ff")) {
      return new PictureSource(file, "JPEG");
    }
    if (magic.startsWith("424d")) {
      return new PictureSource(file, "BMP");
    }
    throw new InputException("The file is not a PNG, JPEG or BMP image.");
  }
}
