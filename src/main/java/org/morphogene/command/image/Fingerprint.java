package org.morphogene.command.image;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.morphogene.table.FileErrors;

/** Tells files apart without reading gigabytes: by their size and 4 MB spread over them. */
final class Fingerprint {
  private static final int SAMPLES = 16;
  private static final int SAMPLE_BYTES = 256 << 10;

  private Fingerprint() {}

  /** Of a file, or of the files directly inside a folder. Empty if there is neither. */
  static String of(Path path) {
    try {
      if (!Files.isDirectory(path)) {
        return Files.isRegularFile(path) ? ofFile(path) : "";
      }
      try (Stream<Path> entries = Files.list(path)) {
        return DigestUtils.sha256Hex(
            entries
                .filter(Files::isRegularFile)
                .sorted()
                .map(file -> file.getFileName() + " " + of(file))
                .toList()
                .toString());
      }
    } catch (IOException e) {
      throw FileErrors.cannotRead(path, e);
    }
  }

  private static String ofFile(Path file) throws IOException {
    long size = Files.size(file);
    long gap = Math.max(0, (size - (long) SAMPLES * SAMPLE_BYTES) / (SAMPLES - 1));
    MessageDigest digest = DigestUtils.getSha256Digest();
    try (InputStream in = Files.newInputStream(file)) {
      for (int i = 0; i < SAMPLES; i++) {
        in.skipNBytes(i == 0 ? 0 : gap);
        digest.update(in.readNBytes(SAMPLE_BYTES));
      }
    }
    return size + ":" + HexFormat.of().formatHex(digest.digest());
  }
}
