package org.morphogene.histology.annotations;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.morphogene.core.InputException;
import org.morphogene.table.FileErrors;

/** The files of a folder that belong to images, found by the images' names. */
public final class NamedFiles {
  private final String content;
  private final List<Path> files;
  private final Map<String, List<Path>> byStem;
  private final Map<String, List<Path>> byImage;

  /**
   * The files directly inside a folder, or the one file given.
   *
   * @param content what they hold, for messages
   * @param extensions their endings, as a regular expression
   * @param additions the words that people and programs add to an image's name, likewise
   */
  public NamedFiles(Path fileOrFolder, String content, String extensions, String additions) {
    this.content = content;
    Pattern extension = Pattern.compile("\\.(" + extensions + ")(\\.gz)?$");
    Pattern added =
        Pattern.compile("(\\.(png|jpe?g|tiff?|svs|ndpi))?([ ._-]+(" + additions + "))?$");
    Function<Path, String> stem = file -> extension.matcher(lowerName(file)).replaceFirst("");
    files = list(fileOrFolder, extension);
    byStem = files.stream().collect(Collectors.groupingBy(stem));
    byImage =
        files.stream()
            .collect(Collectors.groupingBy(stem.andThen(s -> added.matcher(s).replaceFirst(""))));
  }

  private static List<Path> list(Path fileOrFolder, Pattern extension) {
    if (Files.isRegularFile(fileOrFolder)) {
      return List.of(fileOrFolder);
    }
    try (Stream<Path> entries = Files.list(fileOrFolder)) {
      return entries.filter(file -> extension.matcher(lowerName(file)).find()).sorted().toList();
    } catch (IOException e) {
      throw FileErrors.cannotRead(fileOrFolder, e);
    }
  }

  public List<Path> files() {
    return files;
  }

  /** The file for the image with this NAME. Refuses if several fit. */
  public Optional<Path> forImage(String name) {
    return forImage(name, List.of());
  }

  /** The same, where the images themselves may lie in the folder. */
  public Optional<Path> forImage(String name, List<Path> images) {
    String key = name.toLowerCase(Locale.ROOT);
    List<Path> found = without(byStem.getOrDefault(key, List.of()), images);
    if (found.isEmpty()) {
      found = without(byImage.getOrDefault(key, List.of()), images);
    }
    if (found.size() > 1) {
      throw new InputException(
          "Both %s and %s could be the %s of %s; remove one."
              .formatted(found.get(0), found.get(1), content, name));
    }
    return found.stream().findFirst();
  }

  private static List<Path> without(List<Path> files, List<Path> others) {
    List<Path> left = others.stream().map(file -> file.toAbsolutePath().normalize()).toList();
    return files.stream()
        .filter(file -> !left.contains(file.toAbsolutePath().normalize()))
        .toList();
  }

  /** In lower case, and before any .gz. */
  public static String extension(Path file) {
    return FilenameUtils.getExtension(lowerName(file).replaceFirst("\\.gz$", ""));
  }

  private static String lowerName(Path file) {
    return FilenameUtils.getName(file.toString()).toLowerCase(Locale.ROOT);
  }
}
