package org.morphogene.table;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ProxyReader;
import org.jspecify.annotations.Nullable;
import org.morphogene.core.InputException;

/** The numbered lines of a text file, a gzipped one or a workbook, with a view of those to come. */
final class Lines implements AutoCloseable {
  static final int MAX_LINE_CHARS = 32_000_000;
  static final int MAX_LINES = 100_000_000;
  private static final int BUFFER = 1 << 16;

  /** Gives null after the last line. */
  interface Source extends Closeable {
    @Nullable String readLine() throws IOException;
  }

  private final Path file;
  private final Source source;
  private final List<String> ahead = new ArrayList<>();
  private int taken;
  private int number;
  private boolean exhausted;

  private Lines(Path file, Source source) {
    this.file = file;
    this.source = source;
  }

  static Lines open(Path file) {
    try {
      InputStream in = new BufferedInputStream(Files.newInputStream(file), BUFFER);
      try {
        return new Lines(file, sourceOf(file, in));
      } catch (IOException | RuntimeException e) {
        in.close();
        throw e;
      }
    } catch (IOException e) {
      throw FileErrors.cannotRead(file, e);
    }
  }

  private static Source sourceOf(Path file, InputStream in) throws IOException {
    in.mark(4);
    String magic = new String(in.readNBytes(4), StandardCharsets.ISO_8859_1);
    in.reset();
    if (magic.equals("PK\003\004")) {
      in.close();
      return SheetLines.open(file);
    }
    if (magic.equals("\320\317\021\340")) {
      throw new InputException(
          file.getFileName() + " is an old or locked Excel file; save it as plain .xlsx or CSV.");
    }
    return new Text(magic.startsWith("\037\213") ? new GZIPInputStream(in, BUFFER) : in);
  }

  /** How messages name this input. */
  String name() {
    return file.getFileName() + (source instanceof SheetLines s ? ", sheet " + s.name() : "");
  }

  /** The line that {@link #next()} gave last, counted from 1. */
  int number() {
    return number;
  }

  /** Null at the end. */
  @Nullable String next() {
    String line = peek(0);
    if (line != null) {
      if (++taken == ahead.size()) {
        ahead.clear();
        taken = 0;
      }
      if (++number > MAX_LINES) {
        throw new InputException(name() + " has more than the limit of 100 million lines.");
      }
    }
    return line;
  }

  /** The line that comes after {@code skipped} more, without taking it. Null past the end. */
  @Nullable String peek(int skipped) {
    while (ahead.size() - taken <= skipped && !exhausted) {
      String line = read();
      exhausted = line == null;
      if (line != null) {
        ahead.subList(0, taken).clear();
        taken = 0;
        ahead.add(line);
      }
    }
    return taken + skipped < ahead.size() ? ahead.get(taken + skipped) : null;
  }

  /** Whether the lines are a workbook's rows: tab-separated, with quotes around stored text. */
  boolean isSheet() {
    return source instanceof SheetLines;
  }

  private @Nullable String read() {
    try {
      return source.readLine();
    } catch (IOException e) {
      throw FileErrors.cannotRead(file, e);
    }
  }

  @Override
  public void close() {
    try {
      source.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static final class Text implements Source {
    private final BufferedReader reader;
    private long charsInLine;

    Text(InputStream bytes) throws IOException {
      BOMInputStream in =
          BOMInputStream.builder()
              .setInputStream(bytes)
              .setByteOrderMarks(
                  ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
              .get();
      String charset = Objects.requireNonNullElse(in.getBOMCharsetName(), "UTF-8");
      reader =
          new BufferedReader(
              new ProxyReader(new InputStreamReader(in, charset)) {
                @Override
                protected void afterRead(int count) throws IOException {
                  charsInLine += count;
                  if (charsInLine > MAX_LINE_CHARS + BUFFER) {
                    throw new IOException("a line is past the limit of 32 million characters");
                  }
                }
              },
              BUFFER);
    }

    @Override
    public @Nullable String readLine() throws IOException {
      charsInLine = 0;
      return reader.readLine();
    }

    @Override
    public void close() throws IOException {
      reader.close();
    }
  }
}
