package org.morphogene.slide;

import com.sun.jna.Pointer;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/**
 * A slide read by OpenSlide, where that is installed. As in QuPath, the slide is the scanned
 * rectangle, not the whole of the glass.
 */
final class OpenSlideSource implements SlideSource {
  private static final Optional<OpenSlideLibrary> INSTALLED = OpenSlideLibrary.load();
  private static final int BLOCK = 512;

  private final OpenSlideLibrary library;
  private final Pointer handle;
  private final String vendor;
  private final List<Level> levels = new ArrayList<>();
  private final @Nullable PixelSize pixelSize;
  private final List<Path> files;
  private final double left;
  private final double top;

  /** After a failure, other threads may still be reading when the slide is closed. */
  private final ReadWriteLock lock = new ReentrantReadWriteLock();

  private boolean closed;

  static boolean isPresent() {
    return INSTALLED.isPresent();
  }

  /**
   * Empty if OpenSlide is absent or does not know the format.
   *
   * @param statedSize for a file in which OpenSlide finds no pixel size
   */
  static Optional<SlideSource> open(Path file, @Nullable PixelSize statedSize) throws IOException {
    OpenSlideLibrary library = INSTALLED.orElse(null);
    String path = file.toAbsolutePath().toString();
    String vendor = library == null ? null : library.detectVendor(path);
    Pointer handle = library == null || vendor == null ? null : library.open(path);
    if (library == null || vendor == null || handle == null) {
      return Optional.empty();
    }
    try {
      String error = library.getError(handle);
      if (error != null && error.matches("(?is).*(unsupported|not supported).*")) {
        library.close(handle);
        return Optional.empty();
      }
      return Optional.of(new OpenSlideSource(library, handle, vendor, file, statedSize));
    } catch (IOException | RuntimeException e) {
      library.close(handle);
      throw e;
    }
  }

  private OpenSlideSource(
      OpenSlideLibrary library,
      Pointer handle,
      String vendor,
      Path file,
      @Nullable PixelSize statedSize)
      throws IOException {
    this.library = library;
    this.handle = handle;
    this.vendor = vendor;
    requireNoError();
    left = number("bounds-x", 0);
    top = number("bounds-y", 0);
    for (int level = 0; level < library.getLevelCount(handle); level++) {
      long[] width = {0};
      long[] height = {0};
      library.getLevelDimensions(handle, level, width, height);
      levels.add(
          new Level(
              side(level, "width", width[0]),
              side(level, "height", height[0]),
              blockSide(level, "width"),
              blockSide(level, "height")));
    }
    PixelSize own = PixelSize.stated(number("mpp-x", 0), number("mpp-y", 0), "µm");
    // In a plain TIFF, OpenSlide would take a printer's dpi for the pixel size.
    pixelSize = own == null || vendor.equals("generic-tiff") ? statedSize : own;
    files = vendor.equals("mirax") ? dataFiles(file) : List.of();
  }

  private int side(int level, String axis, long whole) {
    double scanned = number("bounds-" + axis, 0) / library.getLevelDownsample(handle, level);
    return Math.toIntExact(scanned == 0 ? whole : Math.max(1, (long) scanned));
  }

  /** The file's own tiles, so that each is decoded once, unless they are thin strips. */
  private int blockSide(int level, String axis) {
    int tile = (int) number("level[" + level + "].tile-" + axis, 0);
    return tile >= BLOCK / 4 && tile <= BLOCK * 4 ? tile : BLOCK;
  }

  private double number(String property, double otherwise) {
    return NumberUtils.toDouble(
        library.getPropertyValue(handle, "openslide." + property), otherwise);
  }

  /** An MRXS slide keeps its pixels in a folder of the same name. */
  static Path dataFolder(Path mrxs) {
    return Path.of(FilenameUtils.removeExtension(mrxs.toString()));
  }

  private static List<Path> dataFiles(Path file) throws IOException {
    try (Stream<Path> entries = Files.list(dataFolder(file))) {
      return entries.filter(Files::isRegularFile).toList();
    }
  }

  private void requireNoError() throws IOException {
    String error = library.getError(handle);
    if (error != null) {
      throw new IOException(error);
    }
  }

  @Override
  public String name() {
    return "OpenSlide (" + vendor + ")";
  }

  @Override
  public List<Level> levels() {
    return List.copyOf(levels);
  }

  @Override
  public @Nullable PixelSize pixelSize() {
    return pixelSize;
  }

  @Override
  public List<Path> files() {
    return files;
  }

  @Override
  public BufferedImage decode(int level, Rectangle block) throws IOException {
    RgbImage image = new RgbImage(block.width, block.height);
    int[] pixels = image.pixels();
    lock.readLock().lock();
    try {
      if (closed) {
        throw new IOException("the slide is closed");
      }
      double downsample = library.getLevelDownsample(handle, level);
      long x = Math.round(left + block.x * downsample);
      long y = Math.round(top + block.y * downsample);
      library.readRegion(handle, pixels, x, y, level, block.width, block.height);
      // On an error OpenSlide gives transparent pixels, which would pass for glass.
      requireNoError();
    } finally {
      lock.readLock().unlock();
    }
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = (pixels[i] & 0xffffff) + (255 - (pixels[i] >>> 24)) * 0x010101;
    }
    return image.asBufferedImage();
  }

  @Override
  public void close() {
    lock.writeLock().lock();
    try {
      if (!closed) {
        library.close(handle);
      }
      closed = true;
    } finally {
      lock.writeLock().unlock();
    }
  }
}
