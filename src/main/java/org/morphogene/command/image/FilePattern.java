package org.morphogene.command.image;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * A path with wildcards, for dialogs and macros, where no shell expands them: {@code *} and {@code
 * ?} stay within a name, and {@code **} crosses folders. Letter case does not count.
 */
final class FilePattern {
  private static final Pattern WILDCARD = Pattern.compile("\\*\\*/?|\\*|\\?|[^*?]+");

  private FilePattern() {}

  static boolean isPattern(Path path) {
    return hasWildcard(path) && !Files.exists(path);
  }

  private static boolean hasWildcard(Path path) {
    return path.toString().contains("*") || path.toString().contains("?");
  }

  /** In order of path. Hidden files and folders, and folders of results, are passed over. */
  static List<Path> matches(Path pattern) throws IOException {
    Path base = pattern;
    while (base != null && hasWildcard(base)) {
      base = base.getParent();
    }
    base = base == null ? Path.of("") : base;
    int fixed = base.toString().isEmpty() ? 0 : base.getNameCount();
    Path rest = pattern.subpath(fixed, pattern.getNameCount());
    List<Path> files = new ArrayList<>();
    if (Files.isDirectory(base)) {
      collect(
          base, rest.toString().contains("**") ? Integer.MAX_VALUE : rest.getNameCount(), files);
    }
    Pattern expression = expression(rest);
    return files.stream()
        .filter(
            file -> expression.matcher(text(file.subpath(fixed, file.getNameCount()))).matches())
        .toList();
  }

  private static void collect(Path folder, int depth, List<Path> files) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      for (Path entry : entries.sorted().toList()) {
        if (String.valueOf(entry.getFileName()).startsWith(".")) {
          continue;
        }
        if (!Files.isDirectory(entry)) {
          files.add(entry);
        } else if (depth > 1 && isSearched(entry, folder)) {
          collect(entry, depth - 1, files);
        }
      }
    }
  }

  /** A link to a folder above would lead round in circles. */
  private static boolean isSearched(Path entry, Path folder) throws IOException {
    return Files.isReadable(entry)
        && !folder.toRealPath().startsWith(entry.toRealPath())
        && ResultFolder.receiptsIn(entry).isEmpty();
  }

  private static Pattern expression(Path pattern) {
    StringBuilder expression = new StringBuilder("(?isu)");
    WILDCARD
        .matcher(text(pattern))
        .results()
        .map(
            part ->
                switch (part.group()) {
                  case "**/" -> "(.*/)?";
                  case "**" -> ".*";
                  case "*" -> "[^/]*";
                  case "?" -> "[^/]";
                  default -> Pattern.quote(part.group());
                })
        .forEachOrdered(expression::append);
    return Pattern.compile(expression.toString());
  }

  private static String text(Path path) {
    return FilenameUtils.separatorsToUnix(path.toString());
  }
}
