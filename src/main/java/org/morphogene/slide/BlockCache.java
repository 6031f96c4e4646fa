package org.morphogene.slide;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The most recently used blocks of a slide. Threads decode different blocks at once, and wait for
 * each other only when they want the same one.
 */
final class BlockCache {
  /** A quarter of the heap, up to 1 GB, at four bytes a pixel. */
  private static final long CAPACITY_PIXELS =
      Math.min(Runtime.getRuntime().maxMemory() / 4, 1L << 30) / Integer.BYTES;

  record Key(int level, int column, int row) {}

  private static final class Entry {
    private final long pixels;
    private @Nullable RgbImage image;

    Entry(long pixels) {
      this.pixels = pixels;
    }

    synchronized RgbImage get(Supplier<RgbImage> decoder) {
      if (image == null) {
        image = decoder.get();
      }
      return image;
    }
  }

  private final Map<Key, Entry> entries = new LinkedHashMap<>(256, 0.75f, true);
  private long heldPixels;

  /** The rows to decode at a time from a file that decodes only from its top. Two bands fit. */
  static int bandHeight(int width, int height) {
    return (int) Math.max(1, Math.min(height, CAPACITY_PIXELS / 2 / width));
  }

  RgbImage get(Key key, long pixels, Supplier<RgbImage> decoder) {
    return entry(key, pixels).get(decoder);
  }

  private synchronized Entry entry(Key key, long pixels) {
    Entry entry = entries.get(key);
    if (entry == null) {
      heldPixels += pixels;
      Iterator<Entry> oldest = entries.values().iterator();
      while (heldPixels > CAPACITY_PIXELS && oldest.hasNext()) {
        heldPixels -= oldest.next().pixels;
        oldest.remove();
      }
      entry = new Entry(pixels);
      entries.put(key, entry);
    }
    return entry;
  }

  synchronized void clear() {
    entries.clear();
    heldPixels = 0;
  }
}
