package org.morphogene.slide;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.morphogene.core.InputException;

/** Which reader opens which file. */
public final class SlideFormats {
  static final String LABEL_ONLY = "The file holds only a slide's label or overview, not its scan.";

  static final String NO_READER =
      "Neither the built-in reader nor Bio-Formats opens this file; convert it to a TIFF with JPEG or LZW compression, in the scanner's software or with libvips.";

  private static final Set<String> BUILT_IN =
      Set.of("png", "jpg", "jpeg", "bmp", "tif", "tiff", "btf", "tf2", "tf8", "svs", "qptiff");

  /** Several of these start like a TIFF or JPEG file, but show such a reader only a preview. */
  private static final Set<String> VENDORS =
      Set.of("ndpi", "scn", "bif", "vsi", "czi", "dcm", "jp2", "nd2", "lif", "vms");

  /** Bio-Formats does not open these. */
  private static final Set<String> UNREADABLE = Set.of("mrxs", "isyntax", "webp");

  private SlideFormats() {}

  /** Whether a file's name is that of an image, whether or not a present reader opens it. */
  public static boolean isImage(String fileName) {
    return Stream.of(BUILT_IN, VENDORS, UNREADABLE)
        .anyMatch(set -> set.contains(extension(fileName)));
  }

  private static String extension(String fileName) {
    return fileName.replaceFirst("(?s).*\\.|.*", "").toLowerCase(Locale.ROOT);
  }

  static SlideSource open(Path file) throws IOException {
    String magic;
    try (InputStream in = Files.newInputStream(file)) {
      magic = HexFormat.of().formatHex(in.readNBytes(4));
    }
    if (magic.isEmpty()) {
      throw new InputException("The file is empty.");
    }
    String extension = extension(file.toString());
    if (UNREADABLE.contains(extension)) {
      throw new InputException(NO_READER);
    }
    if (VENDORS.contains(extension)) {
      return throughBioFormats(file, "the ." + extension + " format");
    }
    if (magic.equals("89504e47")) {
      return PictureSource.open(file, "PNG");
    }
    if (magic.startsWith("ffd8ff")) {
      return PictureSource.open(file, "JPEG");
    }
    if (magic.startsWith("424d")) {
      return PictureSource.open(file, "BMP");
    }
    if (magic.matches("49492[ab]00|4d4d002[ab]")) {
      TiffLayout layout = TiffLayout.read(file);
      Optional<String> obstacle = layout.obstacle();
      return obstacle.isEmpty()
          ? new TiffSource(file, layout)
          : throughBioFormats(file, obstacle.get());
    }
    if (BUILT_IN.contains(extension)) {
      throw new InputException("The file is not an image, despite its name; copy it again.");
    }
    return throughBioFormats(file, "a format other than PNG, JPEG, BMP, TIFF and SVS");
  }

  private static SlideSource throughBioFormats(Path file, String obstacle) throws IOException {
    if (!BioFormatsSource.isPresent()) {
      throw new InputException(
          "The file has "
              + obstacle
              + ", which needs Bio-Formats; install Fiji and run it there, or set FIJI_HOME to"
              + " Fiji's folder.");
    }
    return new BioFormatsSource(file);
  }
}
