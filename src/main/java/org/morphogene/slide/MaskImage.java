package org.morphogene.slide;

import com.twelvemonkeys.imageio.metadata.CompoundDirectory;
import com.twelvemonkeys.imageio.metadata.Directory;
import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.tiff.IFD;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import java.awt.Rectangle;
import java.awt.image.Raster;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;

/** A mask or label image, read block by block as the numbers that it stores. */
public final class MaskImage implements Closeable {
  /** Marks a value as a colour, 0xRRGGBB. */
  private static final int COLOUR = 1 << 30;

  /** Some programs keep small class numbers in the red channel alone. */
  private static final int LARGEST_RED_CLASS = 31;

  private static final int FLOATING_POINT = 3;

  private final SlideSource source;
  private final Level level;

  /** From a decoded sample to the one that was meant. */
  private final IntUnaryOperator meaning;

  private MaskImage(SlideSource source, IntUnaryOperator meaning) {
    this.source = source;
    level = source.levels().get(0);
    this.meaning = meaning;
  }

  /** A PNG, BMP, JPEG or TIFF file; of the last, its first page. */
  public static MaskImage open(Path file) throws IOException {
    if (!file.toString().matches("(?is).*\\.tiff?")) {
      SlideSource picture = SlideFormats.open(file);
      return new MaskImage(
          picture, picture.name().endsWith("JPEG") ? MaskImage::lossy : sample -> sample);
    }
    try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
      Directory tags = ((CompoundDirectory) new TIFFReader().read(in)).getDirectory(0);
      // The decoder would clamp floating-point samples, so it is not told of them.
      List<Entry> kept = new ArrayList<>();
      tags.forEach(kept::add);
      kept.remove(tags.getEntryById(TIFF.TAG_SAMPLE_FORMAT));
      List<List<TiffPage>> pages = List.of(List.of(new TiffPage(new IFD(kept))));
      return new MaskImage(
          new TiffSource(file, new TiffLayout(pages, in.getByteOrder(), null, false)),
          meaning(new TiffPage(tags)));
    }
  }

  private static IntUnaryOperator meaning(TiffPage page) {
    if (page.compression() == TiffPage.JPEG) {
      return MaskImage::lossy;
    }
    if (page.number(TIFF.TAG_SAMPLE_FORMAT, 1) == FLOATING_POINT) {
      return bits -> Math.round(Float.intBitsToFloat(bits));
    }
    // ImageJ saves binary masks as white-is-zero, which the decoder turns round.
    int largest = (int) ((1L << page.number(TIFF.TAG_BITS_PER_SAMPLE, 1)) - 1);
    boolean turned = page.number(TIFF.TAG_PHOTOMETRIC_INTERPRETATION, 1) == 0;
    return sample -> turned ? largest - sample : sample;
  }

  public int width() {
    return level.width();
  }

  public int height() {
    return level.height();
  }

  /** Row by row. */
  public List<Tile> blocks() {
    return new Tile(0, 0, width(), height()).split(level.blockWidth(), level.blockHeight());
  }

  /** The values of one of the {@link #blocks}. Black and transparent pixels are 0. */
  public int[] read(Tile block) throws IOException {
    Raster raster =
        source
            .decode(0, new Rectangle(block.x(), block.y(), block.width(), block.height()))
            .getRaster();
    int bands = raster.getNumBands();
    int[] values = new int[block.width() * block.height()];
    int[] row = new int[block.width() * bands];
    for (int y = 0; y < block.height(); y++) {
      raster.getPixels(0, y, block.width(), 1, row);
      for (int x = 0, at = 0; x < block.width(); x++, at += bands) {
        boolean transparent = bands % 2 == 0 && row[at + bands - 1] == 0;
        if (!transparent) {
          values[y * block.width() + x] =
              bands < 3
                  ? sample(row[at])
                  : colour(sample(row[at]), sample(row[at + 1]), sample(row[at + 2]));
        }
      }
    }
    return values;
  }

  private static int lossy(int sample) {
    return sample / 128 * 255;
  }

  private int sample(int decoded) {
    return meaning.applyAsInt(decoded);
  }

  private static int colour(int red, int green, int blue) {
    boolean number = green == blue && (red == green || (green == 0 && red <= LARGEST_RED_CLASS));
    return number ? red : COLOUR | red << 16 | green << 8 | blue;
  }

  /** A value as users give it: a number, or a colour such as #ff0000. */
  public static String name(int value) {
    return value >= COLOUR
        ? String.format(Locale.ROOT, "#%06x", value - COLOUR)
        : Integer.toString(value);
  }

  @Override
  public void close() throws IOException {
    source.close();
  }
}
