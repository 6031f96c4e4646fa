package org.morphogene.command.image;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.morphogene.core.InputException;
import org.morphogene.histology.annotations.Annotations;
import org.morphogene.histology.annotations.NamedFiles;

/** Finds the file that limits each image's analysis; null stands for none. */
final class AnnotationFiles {
  private final @Nullable Path given;
  private final @Nullable NamedFiles byName;
  private final Map<String, List<Path>> byStem;

  /** A single file for a single image may have any name. The batch is empty for an open image. */
  AnnotationFiles(@Nullable Path given, List<BatchInput> batch) {
    this.given = given;
    byStem =
        batch.stream()
            .map(BatchInput::path)
            .distinct()
            .collect(Collectors.groupingBy(AnnotationFiles::stem));
    byName =
        given == null || (batch.size() <= 1 && Files.isRegularFile(given))
            ? null
            : Annotations.filesAt(given);
  }

  @Nullable Path of(BatchInput image) {
    if (image.annotations() != null || byName == null) {
      return image.annotations() == null ? given : image.annotations();
    }
    List<Path> namesakes = byStem.getOrDefault(stem(image.path()), List.of());
    Optional<Path> found = byName.forImage(image.name(), namesakes);
    // An id need not be the file's name, but one file cannot belong to two namesakes.
    if (found.isEmpty() && namesakes.size() == 1) {
      found = byName.forImage(stem(image.path()), namesakes);
    }
    return found.orElseThrow(() -> absent(image.name()));
  }

  private static String stem(Path image) {
    return ImageFile.key(ImageFile.stem(String.valueOf(image.getFileName())));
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
