package org.morphogene.slide;

import java.io.EOFException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Bio-Formats gives the missing tiles of a truncated DICOM file as blank ones. */
final class DicomFiles {
  /** The transfer syntaxes of JPEG and JPEG 2000 start so. */
  private static final String COMPRESSED = "1.2.840.10008.1.2.4.";

  /** The item that closes compressed pixel data. */
  private static final String DELIMITER = "\u00fe\u00ff\u00dd\u00e0\0\0\0\0";

  private static final int SEARCHED_BYTES = 1024;

  private DicomFiles() {}

  static void requireWhole(Path file) throws IOException {
    try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
      byte[] head = new byte[(int) Math.min(SEARCHED_BYTES, in.length())];
      byte[] tail = new byte[head.length];
      in.readFully(head);
      in.seek(in.length() - tail.length);
      in.readFully(tail);
      if (new String(head, StandardCharsets.ISO_8859_1).contains(COMPRESSED)
          && !new String(tail, StandardCharsets.ISO_8859_1).contains(DELIMITER)) {
        throw new EOFException("the file ends too early");
      }
    }
  }
}
