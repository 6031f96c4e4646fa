package org.morphogene.command.image;

import ij.ImagePlus;
import ij.ImageStack;
import ij.io.Opener;
import java.nio.file.Path;
import java.util.List;
import org.morphogene.command.Run;
import org.morphogene.report.image.Raster;

/** Shows written images of one size and kind in Fiji, as the slices of a stack. */
final class MapWindow {
  private MapWindow() {}

  /** {@code input} is the command's own; a batch opens no windows. */
  static void show(
      Run run, List<Path> input, String name, String role, Raster raster, List<Path> files) {
    if (files.isEmpty() || !SlideWindows.areWanted(run.display(), input)) {
      return;
    }
    if (raster.pixels() * files.size() > Raster.MOST_PIXELS) {
      run.note("The " + role + " images are too large to show together; open their files.");
      return;
    }
    ImageStack stack = new ImageStack(raster.width(), raster.height());
    for (Path file : files) {
      ImagePlus slice = new Opener().openTiff(file.toAbsolutePath().toString(), 1);
      stack.addSlice(ImageFile.stem(file.getFileName().toString()), slice.getProcessor());
    }
    run.display()
        .window(
            role, SlideWindows.calibrated(new ImagePlus(name + " " + role, stack), raster.pixel()));
  }
}
