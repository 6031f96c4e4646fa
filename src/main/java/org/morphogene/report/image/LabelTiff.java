package org.morphogene.report.image;

import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.tiff.Rational;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFEntry;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFWriter;
import java.awt.Shape;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.morphogene.core.Work;
import org.morphogene.histology.shapes.Painter;
import org.morphogene.slide.PixelSize;
import org.morphogene.slide.Slide;
import org.morphogene.slide.Tile;
import org.morphogene.table.AtomicFile;

/** Writes outlines as a calibrated image of their numbers, strip by strip. */
public final class LabelTiff {
  /** A larger slide is halved until it fits, so that ImageJ can open the result. */
  private static final double MOST_PIXELS = 100e6;

  private static final int STRIP_PIXELS = 1 << 18;
  private static final int LARGEST_SHORT = 65_535;
  private static final int DEFLATE = 8;

  private final int width;
  private final int height;
  private final PixelSize pixel;

  /** ImageJ has no wider integers than 16 bits, so larger numbers are floating-point. */
  private final boolean floating;

  private LabelTiff(Slide slide, int count) {
    double step = 1;
    while (slide.width() / step * slide.height() / step > MOST_PIXELS) {
      step *= 2;
    }
    width = (int) Math.ceil(slide.width() / step);
    height = (int) Math.ceil(slide.height() / step);
    pixel = new PixelSize(slide.pixelSize().x() * step, slide.pixelSize().y() * step);
    floating = count > LARGEST_SHORT;
  }

  public static void write(Path file, List<Shape> outlinesUm, Slide slide, Work work) {
    LabelTiff tiff = new LabelTiff(slide, outlinesUm.size());
    Painter painter = new Painter(outlinesUm, tiff.pixel);
    int rows = Math.min(tiff.height, Math.max(1, STRIP_PIXELS / tiff.width));
    List<Tile> tiles = new Tile(0, 0, tiff.width, tiff.height).split(tiff.width, rows);
    List<byte[]> strips =
        work.map("Writing labels", tiles.size(), i -> tiff.packed(painter.paint(tiles.get(i))));
    AtomicFile.writeBytes(
        file,
        out -> {
          out.write(tiff.header(rows, strips, tiff.header(rows, strips, 0).length));
          for (byte[] strip : strips) {
            out.write(strip);
          }
        });
  }

  private byte[] packed(int[] numbers) {
    ByteBuffer samples = ByteBuffer.allocate(numbers.length * bytesPerSample());
    for (int i = 0; i < numbers.length; i++) {
      if (numbers[i] != 0 && floating) {
        samples.putFloat(i * Float.BYTES, numbers[i]);
      } else if (numbers[i] != 0) {
        samples.putShort(i * Short.BYTES, (short) numbers[i]);
      }
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    try (OutputStream out = new DeflaterOutputStream(bytes, deflater)) {
      out.write(samples.array());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      deflater.end();
    }
    return bytes.toByteArray();
  }

  private byte[] header(int rows, List<byte[]> strips, long firstOffset) throws IOException {
    long[] lengths = strips.stream().mapToLong(strip -> strip.length).toArray();
    long[] offsets = new long[lengths.length];
    for (int i = 0; i < offsets.length; i++) {
      offsets[i] = i == 0 ? firstOffset : offsets[i - 1] + lengths[i - 1];
    }
    List<Entry> tags =
        List.of(
            new TIFFEntry(TIFF.TAG_IMAGE_WIDTH, TIFF.TYPE_LONG, width),
            new TIFFEntry(TIFF.TAG_IMAGE_HEIGHT, TIFF.TYPE_LONG, height),
            code(TIFF.TAG_BITS_PER_SAMPLE, Byte.SIZE * bytesPerSample()),
            code(TIFF.TAG_COMPRESSION, DEFLATE),
            code(TIFF.TAG_PHOTOMETRIC_INTERPRETATION, 1),
            new TIFFEntry(TIFF.TAG_STRIP_OFFSETS, TIFF.TYPE_LONG, offsets),
            code(TIFF.TAG_SAMPLES_PER_PIXEL, 1),
            new TIFFEntry(TIFF.TAG_ROWS_PER_STRIP, TIFF.TYPE_LONG, rows),
            new TIFFEntry(TIFF.TAG_STRIP_BYTE_COUNTS, TIFF.TYPE_LONG, lengths),
            perCentimetre(TIFF.TAG_X_RESOLUTION, pixel.x()),
            perCentimetre(TIFF.TAG_Y_RESOLUTION, pixel.y()),
            code(TIFF.TAG_RESOLUTION_UNIT, 3),
            code(TIFF.TAG_SAMPLE_FORMAT, floating ? 3 : 1));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      new TIFFWriter().write(tags, out);
    }
    return bytes.toByteArray();
  }

  private static Entry code(int tag, int value) {
    return new TIFFEntry(tag, TIFF.TYPE_SHORT, value);
  }

  private static Entry perCentimetre(int tag, double umPerPx) {
    return new TIFFEntry(tag, TIFF.TYPE_RATIONAL, new Rational(Math.round(1e7 / umPerPx), 1000));
  }

  private int bytesPerSample() {
    return floating ? Float.BYTES : Short.BYTES;
  }
}
