package org.morphogene.command.image;

import java.awt.Shape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.morphogene.command.MorphoCommand;
import org.morphogene.command.Run;
import org.morphogene.core.InputException;
import org.morphogene.histology.annotations.Annotation;
import org.morphogene.histology.annotations.Annotations;
import org.morphogene.histology.annotations.NamedFiles;
import org.morphogene.histology.annotations.OutlinedSlide;
import org.morphogene.histology.annotations.Subject;
import org.morphogene.histology.nuclei.dots.ImageSheet;
import org.morphogene.slide.Slide;
import org.scijava.plugin.Parameter;

/** A command that learns from images on which regions have been outlined. */
public abstract class OutlineTrainingCommand extends MorphoCommand {
  /** For the option {@code cancer} of the commands that look for it. */
  static final String CANCER_DESCRIPTION =
      "The mask values or class names that mark cancer, such as 3,4,5; needed if that is unclear.";

  private record Pair(ImageFile image, ImageSheet.Entry entry, List<Annotation> regions) {}

  @Parameter(
      label = "Images or folders",
      description = "The H&E images that were outlined, or folders of them.",
      style = FILE_OR_FOLDER)
  List<Path> input;

  @Parameter(
      label = "Masks or annotations",
      description =
          "A folder with a file named after each image, or one image's file: a mask image, ImageJ"
              + " ROIs, QuPath GeoJSON or Aperio XML.",
      style = FILE_OR_FOLDER + "," + EARLY)
  Path masks;

  @Parameter(
      label = "Pixel size (µm)",
      description = "Width of a pixel in µm; the sheet's or the image's own if not given.",
      min = "0.02",
      max = "20",
      required = false)
  @Nullable Double umPerPx;

  @Parameter(
      label = "Image sheet",
      description =
          "A table with a row per image: id, and any of group, um_per_px, x0, y0, x1, y1.",
      required = false)
  @Nullable Path sheet;

  /** Read once, when first needed. */
  private final List<Pair> pairs = new ArrayList<>();

  /**
   * Opens each image that has a mask in turn, and keeps what the task takes from it.
   *
   * @param labels the user's say on which labels mark the subject; may be empty
   */
  final <T> List<T> forEachOutlined(
      Run run, Subject subject, List<String> labels, Function<OutlinedSlide, T> task)
      throws IOException {
    Predicate<String> marks =
        subject.among(
            pairs(run).stream()
                .map(pair -> pair.regions().stream().map(Annotation::label).toList())
                .toList(),
            labels);
    List<T> results = new ArrayList<>();
    for (Pair pair : pairs) {
      List<Shape> outlines =
          pair.regions().stream()
              .filter(region -> marks.test(region.label()))
              .map(Annotation::outline)
              .toList();
      Function<Slide, OutlinedSlide> outlined =
          slide ->
              OutlinedSlide.of(
                  pair.image().name(),
                  pair.entry().group(),
                  slide,
                  pair.entry().region(),
                  outlines,
                  run.work());
      results.add(withSlide(pair.image(), pair.entry(), outlined.andThen(task)));
      run.work().progress("Reading images", results.size(), pairs.size());
    }
    return results;
  }

  /** A quick look at each image that has a mask. */
  final <T> List<T> forEachSlide(Run run, Function<Slide, T> task) throws IOException {
    return pairs(run).stream().map(pair -> withSlide(pair.image(), pair.entry(), task)).toList();
  }

  private List<Pair> pairs(Run run) throws IOException {
    if (!pairs.isEmpty()) {
      return pairs;
    }
    NamedFiles files = Annotations.filesAt(masks);
    List<ImageFile> listed = ImageFile.list(input);
    for (ImageFile image : listed) {
      if (!Files.exists(image.path())) {
        throw new InputException("There is no file " + image.path() + ".");
      }
    }
    boolean onePair = listed.size() == 1 && files.files().equals(List.of(masks));
    List<Optional<Path>> found =
        listed.stream()
            .map(
                image ->
                    onePair
                        ? Optional.of(masks)
                        : files.forImage(image.name(), List.of(image.path())))
            .toList();
    ImageSheet entries = new ImageSheet(sheet, listed.stream().map(ImageFile::name).toList());
    int unpaired = 0;
    for (int i = 0; i < listed.size(); i++) {
      ImageFile image = listed.get(i);
      Optional<Path> file = found.get(i);
      if (file.isPresent()) {
        ImageSheet.Entry entry = entries.of(image.name());
        pairs.add(
            new Pair(
                image,
                entry,
                withSlide(image, entry, slide -> Annotations.read(file.get(), slide))));
      } else if (!found.contains(Optional.of(image.path()))) {
        unpaired++;
      }
      run.work().progress("Reading masks", i + 1L, listed.size());
    }
    if (pairs.isEmpty()) {
      throw new InputException("No file in " + masks + " is named after one of the images.");
    }
    if (unpaired > 0) {
      run.warn(
          "%s images have no mask and were left out; an empty file says that nothing is to be marked."
              .formatted(unpaired));
    }
    return pairs;
  }

  private <T> T withSlide(ImageFile image, ImageSheet.Entry entry, Function<Slide, T> task) {
    try (Slide slide = Slide.open(image.path(), umPerPx != null ? umPerPx : entry.umPerPx())) {
      return task.apply(slide);
    } catch (InputException e) {
      throw new InputException(image.path() + ": " + e.getMessage(), e);
    }
  }
}
