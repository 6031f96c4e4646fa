package org.morphogene.command.image;

import ij.ImagePlus;
import ij.gui.Roi;
import ij.gui.ShapeRoi;
import java.awt.geom.AffineTransform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.morphogene.command.Run;
import org.morphogene.report.image.LabelTiff;
import org.morphogene.report.image.Outlines;
import org.morphogene.slide.PixelSize;
import org.morphogene.slide.SlideView;

/** One image's glands or regions as a table, GeoJSON, a label image and, in Fiji, an overlay. */
final class OutlineOutputs {
  private OutlineOutputs() {}

  /** {@code input} is the command's own. */
  static void write(Outlines outlines, ImageJob job, Run run, List<Path> input) throws IOException {
    String name = outlines.name();
    Path table = job.folder().resolve(name + ".csv");
    outlines.writeTable(table, job.slide().pixelSize());
    outlines.writeGeoJson(job.folder().resolve(name + ".geojson"), job.slide().pixelSize());
    LabelTiff.write(
        job.folder().resolve(name + ".tif"), outlines.shapes(), job.slide(), job.work());
    boolean windows = SlideWindows.areWanted(run.display(), input);
    if (windows) {
      run.display().table(name, table);
    }
    ImagePlus open = job.image();
    if (open != null) {
      run.display().overlay(open, name, items(outlines, job.slide().pixelSize()));
    } else if (windows) {
      SlideView overview = SlideWindows.overview(job.slide());
      ImagePlus image = SlideWindows.image(job.name() + " " + name, overview);
      run.display().overlay(image, name, items(outlines, overview.pixelSize()));
      run.display().window(name, image);
    }
  }

  /** One each, so that they can be sent to the ROI Manager and measured. */
  private static List<Roi> items(Outlines outlines, PixelSize pixel) {
    AffineTransform toPixels = AffineTransform.getScaleInstance(1 / pixel.x(), 1 / pixel.y());
    List<Roi> items = new ArrayList<>();
    for (Outlines.Item each : outlines.items()) {
      Roi item = new ShapeRoi(toPixels.createTransformedShape(each.outline()));
      item.setName(outlines.className() + "-" + (items.size() + 1));
      item.setStrokeColor(outlines.colour());
      items.add(item);
    }
    return items;
  }
}
