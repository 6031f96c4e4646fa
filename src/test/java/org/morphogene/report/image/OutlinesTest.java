package org.morphogene.report.image;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import ij.ImagePlus;
import ij.io.Opener;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.morphogene.core.Work;
import org.morphogene.histology.annotations.Annotation;
import org.morphogene.histology.annotations.Annotations;
import org.morphogene.histology.shapes.LabelImage;
import org.morphogene.histology.shapes.Painter;
import org.morphogene.slide.RgbImage;
import org.morphogene.slide.Slide;
import org.morphogene.slide.Tile;

class OutlinesTest {
  @TempDir Path folder;

  @Test
  void whatIsWrittenReadsBackAsAnnotations() {
    Slide slide = Slide.of(new RgbImage(40, 30), 0.5);
    Tile whole = new Tile(0, 0, 40, 30);
    LabelImage mask = LabelImage.of(40, 30, new Random(1).ints(1200, 0, 2).toArray());
    Outlines regions = Outlines.cancerRegions(mask.blobs(), slide.pixelSize(), blob -> 1);
    Path geoJson = folder.resolve("a.geojson");
    Path tiff = folder.resolve("a.tif");
    regions.writeGeoJson(geoJson, slide.pixelSize());
    LabelTiff.write(tiff, regions.shapes(), slide, Work.serial());
    for (Path file : List.of(geoJson, tiff)) {
      List<Shape> read = Annotations.read(file, slide).stream().map(Annotation::outline).toList();
      assertArrayEquals(
          LabelImage.numbered(40, 30, mask.blobs()).read(whole),
          new Painter(read, slide.pixelSize()).paint(whole));
    }
    ImagePlus opened = new Opener().openImage(tiff.toString());
    assertEquals(
        0.5e-4,
        opened.getCalibration().pixelWidth
            * (opened.getCalibration().getUnit().equals("cm") ? 1 : 1e-4),
        1e-10);
  }

  @Test
  void numbersBeyondSixteenBitsOpenInImageJ() {
    List<Shape> dots =
        IntStream.range(0, 70_000)
            .<Shape>mapToObj(i -> new Rectangle2D.Double(i % 700, i / 700 * 4, 1, 1))
            .toList();
    Path tiff = folder.resolve("a.tif");
    LabelTiff.write(tiff, dots, Slide.of(new RgbImage(700, 400), 1), Work.serial());
    assertEquals(70_000, new Opener().openImage(tiff.toString()).getProcessor().getf(699, 396));
  }
}
