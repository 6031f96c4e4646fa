package org.morphogene.command.image;

import ij.ImagePlus;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.morphogene.command.MorphoCommand;
import org.morphogene.command.Run;
import org.morphogene.command.UsageException;
import org.scijava.plugin.Parameter;

/** A command that works through files, folders or Fiji's open image, one slide at a time. */
public abstract class ImageCommand extends MorphoCommand {

  /** The work on one image. Small images are done several at once, so keep no shared state. */
  @FunctionalInterface
  interface Task<T> {
    T process(ImageJob job) throws IOException;
  }

  @Parameter(
      label = "Images or folders",
      description = "H&E images, or folders of them. In Fiji, leave empty to use the open image.",
      required = false,
      style = FILE_OR_FOLDER)
  List<Path> input = List.of();

  @Parameter(
      label = "Pixel size (µm)",
      description = "Width of a pixel in µm; the image's own if not given.",
      min = "0.02",
      max = "20",
      required = false)
  @Nullable Double umPerPx;

  @Parameter(
      label = "Title of the open image",
      description = "In Fiji, the open image to use instead of the one in front.",
      required = false,
      style = ADVANCED)
  @Nullable String image;

  @Parameter(
      label = "Tile size (px)",
      description = "Side of the squares worked on at a time. Results do not depend on it.",
      min = "32",
      max = "8192",
      style = ADVANCED)
  int tile = 1024;

  /**
   * Runs the task on every image and writes status.csv. An image that fails does so alone.
   *
   * @return the results of the images that did not fail, in the order of the inputs
   */
  final <T> List<T> forEachImage(Run run, Task<T> task) throws IOException {
    ImageBatch<T> batch = new ImageBatch<>(run, umPerPx, task);
    if (input.isEmpty()) {
      return batch.process(openImage(run));
    }
    if (image != null) {
      throw new UsageException("Give either files or the title of an open image, not both.");
    }
    return batch.process(ImageFile.list(input));
  }

  private ImagePlus openImage(Run run) {
    if (image == null) {
      return run.display()
          .activeImage()
          .orElseThrow(
              () ->
                  new UsageException("Give an image file or a folder, or open an image in Fiji."));
    }
    return run.display()
        .imageTitled(image)
        .orElseThrow(() -> new UsageException("No open image has the title \"" + image + "\"."));
  }
}
