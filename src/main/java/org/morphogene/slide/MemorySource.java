package org.morphogene.slide;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pixels that are already decoded. */
record MemorySource(BufferedImage image, @Nullable PixelSize pixelSize) implements SlideSource {
  private static final int BLOCK = 512;

  @Override
  public String name() {
    return "memory";
  }

  @Override
  public List<Level> levels() {
    return List.of(new Level(image.getWidth(), image.getHeight(), BLOCK, BLOCK));
  }

  @Override
  public BufferedImage decode(int level, Rectangle block) {
    return image.getSubimage(block.x, block.y, block.width, block.height);
  }
}
