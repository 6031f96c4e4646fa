package org.morphogene.command.image;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One image of a batch.
 *
 * @param umPerPx with {@code annotations}, what a sample sheet says of it
 */
record BatchInput(Path path, String name, @Nullable Double umPerPx, @Nullable Path annotations) {

  /** The rows of a sample sheet, or else the images of files, folders and patterns. */
  static List<BatchInput> list(List<Path> inputs, Path out) throws IOException {
    if (SampleSheet.isGiven(inputs)) {
      return SampleSheet.read(inputs.get(0));
    }
    List<ImageFile> files = ImageFile.list(inputs);
    Set<String> taken = new HashSet<>();
    files.forEach(file -> taken.add(ImageFile.key(file.name())));
    List<BatchInput> batch = new ArrayList<>();
    for (ImageFile file : files) {
      String name = file.name();
      String base = ImageFile.withFolder(file.path());
      for (int number = 1; belongsToAnother(out.resolve(name), file.path()); ) {
        do {
          name = number++ == 1 ? base : base + "_" + (number - 1);
        } while (!taken.add(ImageFile.key(name)));
      }
      batch.add(new BatchInput(file.path(), name, null, null));
    }
    return batch;
  }

  /** Whether an earlier run left the results of another image there, which still exists. */
  private static boolean belongsToAnother(Path folder, Path image) {
    for (ResultFolder.Receipt receipt : ResultFolder.receiptsIn(folder)) {
      Path source = Path.of(receipt.source());
      if (!source.equals(image.toAbsolutePath().normalize())
          && Files.isRegularFile(source)
          && Files.isReadable(image)
          && !receipt.inputs().containsValue(Fingerprint.of(image))) {
        return true;
      }
    }
    return false;
  }
}
