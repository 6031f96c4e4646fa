package org.morphogene.command.image;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.morphogene.core.InputException;
import org.morphogene.histology.annotations.Annotations;
import org.morphogene.histology.annotations.NamedFiles;

/** Finds the file that limits each image's analysis; null stands for none. */
final class AnnotationFiles {
  private final @Nullable Path given;
  private final @Nullable NamedFiles byName;

  /** A single file for a single image may have any name. */
  AnnotationFiles(@Nullable Path given, int imageCount) {
    this.given = given;
    boolean paired = given == null || (imageCount == 1 && Files.isRegularFile(given));
    byName = given == null || paired ? null : Annotations.filesAt(given);
  }

  @Nullable Path of(BatchInput image) {
    if (image.annotations() != null || byName == null) {
      return image.annotations() == null ? given : image.annotations();
    }
    NamedFiles files = byName;
    List<Path> itself = List.of(image.path());
    return files
        .forImage(image.name(), itself)
        .or(() -> files.forImage(ImageFile.stem("" + image.path().getFileName()), itself))
        .orElseThrow(() -> absent(image.name()));
  }

  @Nullable Path of(String openImage) {
    return byName == null ? given : byName.forImage(openImage).orElseThrow(() -> absent(openImage));
  }

  private InputException absent(String name) {
    return new InputException(
        "%s has no annotations for this image; name them like it, such as %s.geojson."
            .formatted(given, name));
  }
}
