package org.morphogene.command.image;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ij.ImagePlus;
import ij.gui.OvalRoi;
import ij.gui.Roi;
import ij.gui.ShapeRoi;
import ij.plugin.CompositeConverter;
import java.awt.geom.Area;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.morphogene.cli.Cli;
import org.morphogene.command.Definition;
import org.morphogene.fiji.MacroBridge;
import org.morphogene.histology.synthetic.SyntheticTissue;
import org.morphogene.slide.Moments;
import org.morphogene.slide.RgbImage;
import org.morphogene.slide.Slide;
import org.morphogene.slide.TestImages;
import org.morphogene.table.Table;

class ImageCommandTest {
  private static final RgbImage PIXELS = TestImages.stained(80, 60);

  @TempDir Path folder;

  private Path image(String name) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    ImageIO.write(PIXELS.asBufferedImage(), "png", file.toFile());
    return file;
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 8})
  void aBadImageFailsAloneAndOtherFilesArePassedOver(int threads) throws IOException {
    image("a.png");
    Files.writeString(folder.resolve("b.png"), "not a picture");
    image("c.PNG");
    image("._c.png");
    image("a/overlay.png");
    Files.writeString(folder.resolve("notes.txt"), "");
    Cli cli =
        Cli.run(
            "nuclei",
            folder,
            folder.resolve("a.png"),
            "--um-per-px",
            0.5,
            "--threads",
            threads,
            "--out",
            folder);
    assertEquals(1, cli.status());
    assertTrue(Files.exists(folder.resolve("c/nuclei.csv")));
    assertEquals(List.of("ok", "failed", "ok"), Table.read(folder.resolve("status.csv")).texts(1));
    assertFalse(Files.exists(folder.resolve("b")));
  }

  @Test
  void namesakesGetNamesOfTheirOwn() throws IOException {
    List<Path> files =
        List.of("a.png", "A.tif", "a_png.png", "x/b.png", "y/b.png", "z/y/b.png", "...png", "v1.2")
            .stream()
            .map(folder::resolve)
            .toList();
    assertEquals(
        List.of("a_png_2", "A_tif", "a_png", "x_b", "y_b", "y_b_2", "image", "v1.2"),
        ImageFile.list(files).stream().map(ImageFile::name).toList());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theOpenImageBringsItsCalibrationAndSelection(boolean composite) throws IOException {
    ImagePlus rgb = new ImagePlus("", PIXELS.asBufferedImage());
    ImagePlus image = composite ? CompositeConverter.makeComposite(rgb) : rgb;
    image.setTitle("scan.czi - 1/2.tif");
    image.getCalibration().setUnit("nm");
    image.getCalibration().pixelWidth = 500;
    image.getCalibration().pixelHeight = 500;
    Roi oval = new OvalRoi(10, 20, 40, 30);
    image.setRoi(composite ? new ShapeRoi(oval) : new Roi(10, 20, 40, 30));
    assertEquals("scan.czi - 1_2", OpenImage.name(image));
    Slide slide = OpenImage.slide(image, null);
    assertArrayEquals(PIXELS.pixels(), slide.view(0.5).readAll().pixels());
    Area selection = new Area(OpenImage.selectionUm(image, slide.pixelSize()).orElseThrow());
    assertEquals(new Rectangle2D.Double(5, 10, 20, 15), selection.getBounds2D());
    assertEquals(composite ? 75 * Math.PI : 300, Moments.of(selection).area(), 3);
  }

  @Test
  void aMacroNamesAnOpenImageAndGetsTheNucleiInItsSelection() throws IOException {
    Path file = folder.resolve("field.png");
    ImageIO.write(
        SyntheticTissue.field(200, 200, 0.5, 0.5, 1).image().asBufferedImage(),
        "png",
        file.toFile());
    MacroBridge.ok(
        """
        open(getArgument() + "/field.png");
        makeRectangle(100, 0, 100, 200);
        newImage("in front", "8-bit black", 9, 9, 1);
        """
            + MacroBridge.line(
                new Definition(NucleiCommand.class),
                "image=field.png umperpx=0.5 out=[\" + getArgument() + \"]"),
        folder.toString());
    Table nuclei = Table.read(folder.resolve("field/nuclei.csv"));
    assertTrue(Arrays.stream(nuclei.numbers(nuclei.column("x_px"))).allMatch(x -> x >= 100));
  }
}
