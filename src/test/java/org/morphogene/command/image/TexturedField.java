package org.morphogene.command.image;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import javax.imageio.ImageIO;

/** A synthetic image at 2 µm/px whose left half, the "cancer", has many more dark dots. */
final class TexturedField {
  static final int WIDTH = 176;
  static final int HEIGHT = 64;

  private TexturedField() {}

  /** Writes images/NAME.png and masks/NAME.png, and returns the first. */
  static Path write(Path folder, String name, long seed) throws IOException {
    SplittableRandom random = new SplittableRandom(seed);
    BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
    BufferedImage mask = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_BYTE_GRAY);
    for (int y = 0; y < HEIGHT; y += 2) {
      for (int x = 0; x < WIDTH; x += 2) {
        boolean cancer = x < WIDTH / 2;
        int colour = random.nextDouble() < (cancer ? 0.4 : 0.05) ? 0x503888 : 0xe090c0;
        for (int i = 0; i < 4; i++) {
          image.setRGB(x + i % 2, y + i / 2, colour + 0x010101 * random.nextInt(24));
          mask.setRGB(x + i % 2, y + i / 2, cancer ? 0xffffff : 0);
        }
      }
    }
    save(mask, folder.resolve("masks"), name);
    return save(image, folder.resolve("images"), name);
  }

  static Path save(BufferedImage image, Path folder, String name) throws IOException {
    Path file = Files.createDirectories(folder).resolve(name + ".png");
    ImageIO.write(image, "png", file.toFile());
    return file;
  }
}
