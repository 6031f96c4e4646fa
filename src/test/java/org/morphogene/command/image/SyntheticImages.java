package org.morphogene.command.image;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.morphogene.histology.synthetic.SyntheticTissue;

/** Small synthetic images at 0.5 µm per pixel that differ in their lymphocytes alone. */
public final class SyntheticImages {
  private SyntheticImages() {}

  /** Writes i0.png, i1.png and so on, one for each level of infiltration. */
  public static Path write(Path folder, int width, int height, double... levels)
      throws IOException {
    Files.createDirectories(folder);
    for (int i = 0; i < levels.length; i++) {
      SyntheticTissue tissue = SyntheticTissue.field(width, height, 0.5, levels[i], 1);
      ImageIO.write(
          tissue.image().asBufferedImage(), "png", folder.resolve("i" + i + ".png").toFile());
    }
    return folder;
  }

  /** A GeoJSON feature for a box of pixels. */
  public static String box(String label, int left, int right, int bottom) {
    return """
        {"type": "Feature", "properties": {"classification": {"name": "%1$s"}}, "geometry": {"type": "Polygon",
         "coordinates": [[[%2$s, 0], [%3$s, 0], [%3$s, %4$s], [%2$s, %4$s], [%2$s, 0]]]}}"""
        .formatted(label, left, right, bottom);
  }
}
