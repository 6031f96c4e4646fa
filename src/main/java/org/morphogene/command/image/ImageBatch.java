package org.morphogene.command.image;

import ij.ImagePlus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.morphogene.command.Failures;
import org.morphogene.command.Run;
import org.morphogene.core.InputException;
import org.morphogene.core.Work;
import org.morphogene.slide.Slide;
import org.morphogene.slide.TissueMask;
import org.morphogene.table.TableWriter;

/** Takes each image through a task, and keeps the record of how each one fared. */
final class ImageBatch<T> {
  /** A smaller file has too few tiles to keep several threads busy. */
  private static final long SMALL_FILE_BYTES = 3 << 20;

  private static final String NO_TISSUE = "No tissue was found.";

  private record Outcome<T>(
      String input, boolean ok, String message, @Nullable T result, List<Path> files) {}

  private final Run run;
  private final @Nullable Double umPerPx;
  private final ImageCommand.Task<T> task;
  private final List<Outcome<T>> outcomes = new ArrayList<>();

  /** The files of slides that are stored in several, such as the levels of a DICOM slide. */
  private final Set<Path> companions = new HashSet<>();

  ImageBatch(Run run, @Nullable Double umPerPx, ImageCommand.Task<T> task) {
    this.run = run;
    this.umPerPx = umPerPx;
    this.task = task;
  }

  List<T> process(ImagePlus image) {
    Supplier<Slide> opener = () -> OpenImage.slide(image, umPerPx);
    record(attempt(image.getTitle(), OpenImage.name(image), opener, image, run.work()));
    writeStatus();
    return results();
  }

  List<T> process(List<ImageFile> files) {
    Work work = run.work();
    try {
      if (files.size() >= 2 * work.threads() && files.stream().allMatch(ImageBatch::isSmall)) {
        work.stream(
            "Images", files.size(), i -> attempt(files.get(i), work.quiet(1)), this::record);
      } else {
        for (ImageFile file : files) {
          work.checkCancelled();
          if (!companions.contains(file.path().toAbsolutePath().normalize())) {
            record(attempt(file, work));
          }
        }
      }
    } finally {
      writeStatus();
    }
    return results();
  }

  private static boolean isSmall(ImageFile file) {
    return file.path().toString().matches("(?is).*\\.(png|jpe?g|bmp|tiff?)")
        && file.path().toFile().length() < SMALL_FILE_BYTES;
  }

  private Outcome<T> attempt(ImageFile file, Work work) {
    Supplier<Slide> opener =
        () -> {
          if (Files.isDirectory(file.path())) {
            throw new InputException("The folder holds no images; subfolders are not searched.");
          }
          return Slide.open(file.path(), umPerPx);
        };
    return attempt(file.path().toString(), file.name(), opener, null, work);
  }

  private Outcome<T> attempt(
      String input, String name, Supplier<Slide> opener, @Nullable ImagePlus image, Work work) {
    Path folder = run.out().resolve(name);
    try (Slide slide = opener.get()) {
      TissueMask tissue = TissueMask.of(slide, work);
      if (image != null) {
        tissue = OpenImage.selectionUm(image, slide.pixelSize()).map(tissue::within).orElse(tissue);
      }
      Files.createDirectories(folder);
      T result = task.process(new ImageJob(name, slide, tissue, folder, work, image));
      return new Outcome<>(input, true, describe(slide, tissue), result, slide.files());
    } catch (CancellationException e) {
      throw e;
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      return new Outcome<>(input, false, Failures.sentence(e), null, List.of());
    } finally {
      if (Files.isDirectory(folder)) {
        // Succeeds only if nothing was written.
        folder.toFile().delete();
      }
    }
  }

  private String describe(Slide slide, TissueMask tissue) {
    return (tissue.areaUm2() == 0 ? NO_TISSUE + " " : "")
        + "Reader: "
        + slide.readerName()
        + "; "
        + (float) slide.pixelSize().x()
        + " µm per pixel.";
  }

  private void record(Outcome<T> outcome) {
    outcomes.add(outcome);
    outcome.files().forEach(file -> companions.add(file.toAbsolutePath().normalize()));
    if (!outcome.ok()) {
      run.failed(outcome.input() + ": " + outcome.message());
    } else if (outcome.message().startsWith(NO_TISSUE)) {
      run.warn(outcome.input() + ": " + NO_TISSUE);
    }
  }

  private List<T> results() {
    List<T> results = new ArrayList<>();
    for (Outcome<T> outcome : outcomes) {
      if (outcome.result() != null) {
        results.add(outcome.result());
      }
    }
    return results;
  }

  private void writeStatus() {
    TableWriter.write(
        run.out().resolve("status.csv"),
        List.of("input", "status", "message"),
        out ->
            outcomes.forEach(
                row ->
                    out.text(row.input())
                        .text(row.ok() ? "ok" : "failed")
                        .text(row.message())
                        .endRow()));
  }
}
