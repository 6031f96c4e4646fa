package org.morphogene.slide;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A reader of one open slide. It only decodes; {@link Slide} converts and caches. */
interface SlideSource extends Closeable {
  /** The reader's name, for the user. */
  String name();

  /** Full resolution first. Labels and overview photographs are not among them. */
  List<Level> levels();

  /** What the file states, if anything. */
  @Nullable PixelSize pixelSize();

  /** Decodes one block, in the level's own pixels. Called from many threads at once. */
  BufferedImage decode(int level, Rectangle block) throws IOException;

  /** The files of a slide that is stored in several. */
  default List<Path> files() {
    return List.of();
  }

  @Override
  default void close() throws IOException {}
}
