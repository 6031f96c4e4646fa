package org.morphogene.slide;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Set;
import org.morphogene.core.InputException;

/** Which reader opens which file. */
public final class SlideFormats {
  private static final Set<String> EXTENSIONS =
      Set.of(
          "png", "jpg", "jpeg", "bmp", "tif", "tiff", "btf", "tf2", "tf8", "svs", "ndpi", "scn",
          "bif", "qptiff", "vsi", "czi", "mrxs", "dcm", "jp2", "nd2", "lif", "vms", "isyntax",
          "webp");

  private SlideFormats() {}

  /** Whether a file's name is that of an image, whether or not a present reader opens it. */
  public static boolean isImage(String fileName) {
    return fileName.contains(".") && EXTENSIONS.contains(extension(fileName));
  }

  private static String extension(String fileName) {
    return fileName.substring(fileName.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
  }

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
