package org.morphogene.command.image;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.morphogene.core.InputException;
import org.morphogene.slide.PixelSize;
import org.morphogene.table.Row;
import org.morphogene.table.TableReader;

/** The nuclei found in the image with this NAME. */
record DetectionFile(String name, Path path) {
  private static final String TABLE = "nuclei.csv";

  /** With no detection nothing can match, so the scale hardly matters. */
  private static final PixelSize UNUSED = PixelSize.square(0.5);

  /** From a run's output folder, one image's folder in it, or one file. */
  static List<DetectionFile> list(Path input) throws IOException {
    if (Files.isRegularFile(input)) {
      return List.of(of(input));
    }
    if (Files.isRegularFile(input.resolve(TABLE))) {
      return List.of(of(input.resolve(TABLE)));
    }
    try (Stream<Path> folders = Files.list(input)) {
      List<DetectionFile> found =
          folders
              .sorted()
              .map(folder -> folder.resolve(TABLE))
              .filter(Files::isRegularFile)
              .map(DetectionFile::of)
              .toList();
      if (found.isEmpty()) {
        throw new InputException(
            input + " holds no NAME/nuclei.csv; give the output folder of nuclei or analyze.");
      }
      return found;
    }
  }

  private static DetectionFile of(Path file) {
    String folder = file.toAbsolutePath().resolve("..").normalize().toString();
    return new DetectionFile(
        file.endsWith(TABLE)
            ? FilenameUtils.getName(folder)
            : FilenameUtils.getBaseName(file.toString()),
        file);
  }

  /** The ratio of the table's positions in µm to those in pixels. */
  PixelSize pixelSize() {
    List<String> names = List.of("x_um", "x_px", "y_um", "y_px");
    InputException unknown =
        new InputException(path + " does not show its pixel size; give it with --um-per-px.");
    if (path.toString().matches("(?is).*\\.(roi|zip|(geo)?json)")) {
      throw unknown;
    }
    try (TableReader table = TableReader.open(path)) {
      int[] columns =
          names.stream()
              .mapToInt(column -> table.find(column).orElseThrow(() -> unknown))
              .toArray();
      double[] sums = new double[columns.length];
      for (Row row = table.next(); row != null; row = table.next()) {
        for (int i = 0; i < columns.length; i++) {
          sums[i] += row.requiredNumber(columns[i]);
        }
      }
      return sums[1] > 0 && sums[3] > 0
          ? new PixelSize(sums[0] / sums[1], sums[2] / sums[3])
          : UNUSED;
    }
  }
}
