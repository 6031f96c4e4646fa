package org.morphogene.histology.nuclei.dots;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.morphogene.core.InputException;
import org.morphogene.slide.PixelSize;
import org.morphogene.table.FileErrors;

/** The dot files of a folder, found by their images' names. */
public final class DotFiles {
  private static final Pattern EXTENSION =
      Pattern.compile("\\.(csv|tsv|txt|xlsx|roi|zip|geojson|json)(\\.gz)?$");

  /** What people and programs add to an image's name. */
  private static final Pattern ADDITIONS =
      Pattern.compile(
          "(\\.(png|jpe?g|tiff?|svs|ndpi))?"
              + "([ ._-]+(dots|points|labels?|nuclei|annotations?|roiset|rois?|results))?$");

  private final List<Path> files;
  private final Map<String, List<Path>> byStem;
  private final Map<String, List<Path>> byImage;

  private DotFiles(List<Path> files) {
    this.files = files;
    byStem = files.stream().collect(Collectors.groupingBy(DotFiles::stem));
    byImage =
        files.stream()
            .collect(Collectors.groupingBy(file -> ADDITIONS.matcher(stem(file)).replaceFirst("")));
  }

  /** The dot files directly inside a folder, or the one file given. */
  public static DotFiles at(Path fileOrFolder) {
    if (Files.isRegularFile(fileOrFolder)) {
      return new DotFiles(List.of(fileOrFolder));
    }
    try (Stream<Path> entries = Files.list(fileOrFolder)) {
      return new DotFiles(
          entries.filter(file -> EXTENSION.matcher(lowerName(file)).find()).sorted().toList());
    } catch (IOException e) {
      throw FileErrors.cannotRead(fileOrFolder, e);
    }
  }

  public List<Path> files() {
    return files;
  }

  /** The file for the image with this NAME. Refuses if several fit. */
  public Optional<Path> forImage(String name) {
    String key = name.toLowerCase(Locale.ROOT);
    List<Path> found = byStem.getOrDefault(key, byImage.getOrDefault(key, List.of()));
    if (found.size() > 1) {
      throw new InputException(
          "Both %s and %s could be the dots of %s; remove one."
              .formatted(found.get(0), found.get(1), name));
    }
    return found.stream().findFirst();
  }

  /** Reads a table, an ImageJ .roi or .zip, or GeoJSON. Any unit becomes the image's pixels. */
  public static DotSet read(Path file, PixelSize pixel, DotClasses names) {
    try {
      return switch (FilenameUtils.getExtension(lowerName(file))) {
        case "roi" -> RoiDots.read(file, false, pixel, names);
        case "zip" -> RoiDots.read(file, true, pixel, names);
        case "geojson", "json" -> GeoJsonDots.read(file, pixel, names);
        default -> TableDots.read(file, pixel, names);
      };
    } catch (IOException e) {
      throw FileErrors.cannotRead(file, e);
    }
  }

  private static String stem(Path file) {
    return EXTENSION.matcher(lowerName(file)).replaceFirst("");
  }

  private static String lowerName(Path file) {
    return FilenameUtils.getName(file.toString()).toLowerCase(Locale.ROOT);
  }
}
