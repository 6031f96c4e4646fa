package org.morphogene.histology.glands;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import javax.imageio.ImageIO;
import org.morphogene.slide.PixelSize;
import org.morphogene.slide.Slide;

/** Synthetic stroma on which a test draws glands and other things, in µm, and a mask of them. */
public final class GlandField {
  public static final double WALL_UM = 20;

  private static final Color STROMA = new Color(0xE3A0C4);
  private static final Color CYTOPLASM = new Color(0xB890C8);
  private static final Color NUCLEUS = new Color(0x50307F);
  private static final Color GLASS = new Color(0xF4F4F4);

  private final double umPerPx;
  private final BufferedImage image;
  private final BufferedImage mask;
  private final Random random = new Random(1);

  public GlandField(double widthUm, double heightUm, double umPerPx) {
    this.umPerPx = umPerPx;
    int width = (int) (widthUm / umPerPx);
    int height = (int) (heightUm / umPerPx);
    image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    mask = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY);
    fill(image, disc(0, 0, widthUm + heightUm), STROMA);
    for (int i = 0; i < widthUm * heightUm / 800; i++) {
      Shape spindle =
          new Ellipse2D.Double(random.nextDouble(widthUm), random.nextDouble(heightUm), 14, 4);
      fill(image, spindle, i % 3 == 0 ? NUCLEUS : new Color(0xD585B2));
    }
  }

  /** A ring of epithelium around a lumen. */
  public GlandField gland(double x, double y, double radius) {
    fill(image, disc(x, y, radius), CYTOPLASM);
    for (double arc = 0; arc < 2 * Math.PI * (radius - 6); arc += 8) {
      double angle = arc / (radius - 6);
      double from = radius - 6 + random.nextGaussian();
      fill(image, disc(x + from * Math.cos(angle), y + from * Math.sin(angle), 3.5), NUCLEUS);
    }
    return space(disc(x, y, radius - WALL_UM));
  }

  public GlandField space(Shape shape) {
    fill(image, shape, GLASS);
    return this;
  }

  public GlandField mark(Shape shape) {
    fill(mask, shape, Color.WHITE);
    return this;
  }

  public static Shape disc(double x, double y, double radius) {
    return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  public Slide slide() {
    return Slide.of(image, PixelSize.square(umPerPx));
  }

  /** Into the folders images and masks. Returns the image. */
  public Path write(Path folder, String name) throws IOException {
    Path file = Files.createDirectories(folder.resolve("images")).resolve(name + ".png");
    ImageIO.write(image, "png", file.toFile());
    Path masks = Files.createDirectories(folder.resolve("masks"));
    ImageIO.write(mask, "png", masks.resolve(name + ".png").toFile());
    return file;
  }

  /** Small, marked glands on the left and large ones on the right, at 4 µm per pixel. */
  public static GlandField withCancer(long seed) {
    Random sizes = new Random(seed);
    GlandField field = new GlandField(1400, 800, 4);
    for (int i = 0; i < 35; i++) {
      field.gland(80 + i % 5 * 105, 80 + i / 5 * 105, sizes.nextDouble(32, 48));
    }
    for (int i = 0; i < 12; i++) {
      field.gland(
          850 + i % 3 * 200,
          100 + i / 3 * 200,
          sizes.nextDouble(i == 4 ? 40 : 55, i == 4 ? 41 : 90));
    }
    return field.mark(new Rectangle(0, 0, 620, 800));
  }

  private void fill(BufferedImage picture, Shape shape, Color colour) {
    Graphics2D g = picture.createGraphics();
    g.scale(1 / umPerPx, 1 / umPerPx);
    g.setColor(colour);
    g.fill(shape);
    g.dispose();
  }
}
