package org.morphogene;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;

/** The public data sets under {@code MORPHOGENE_DATA}. */
public final class PublicData {
  private PublicData() {}

  /** A file or folder of the data. Skips the calling test when the data are absent. */
  public static Path path(String relative) {
    String root = System.getenv("MORPHOGENE_DATA");
    assumeTrue(root != null && !root.isBlank(), "MORPHOGENE_DATA is not set");
    return Path.of(root).toAbsolutePath().resolve(relative);
  }
}
