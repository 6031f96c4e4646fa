package org.morphogene.command.image;

import ij.CompositeImage;
import ij.ImagePlus;
import ij.ImageStack;
import ij.io.Opener;
import ij.process.ImageProcessor;
import ij.process.LUT;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.morphogene.command.Run;
import org.morphogene.report.image.Raster;

/** Shows written images of one size and kind in Fiji, as the channels of one image. */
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
    List<LUT> ranges = new ArrayList<>();
    for (Path file : files) {
      ImageProcessor map =
          new Opener().openTiff(file.toAbsolutePath().toString(), 1).getProcessor();
      stack.addSlice(ImageFile.stem(file.getFileName().toString()), map);
      ranges.add(map.getLut());
    }
    ImagePlus image = new ImagePlus(name + " " + role, stack);
    if (files.size() > 1) {
      // As channels, each keeps its own display range.
      image.setDimensions(files.size(), 1, 1);
      CompositeImage channels = new CompositeImage(image, CompositeImage.GRAYSCALE);
      channels.setLuts(ranges.toArray(LUT[]::new));
      image = channels;
    }
    run.display().window(role, SlideWindows.calibrated(image, raster.pixel()));
  }
}
