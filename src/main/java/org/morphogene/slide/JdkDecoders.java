package org.morphogene.slide;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.spi.ImageReaderSpi;
import javax.imageio.stream.ImageInputStream;

/** The JDK's own image readers, whichever others Fiji has registered in front of them. */
final class JdkDecoders {
  /** The JPEG decoder fills what is missing with grey, and only warns. */
  private static final Pattern DAMAGE = Pattern.compile("(?i)truncated|premature end|bad huffman");

  private static final Map<String, ImageReaderSpi> PROVIDERS = new ConcurrentHashMap<>();

  @FunctionalInterface
  interface Reading<T> {
    T from(ImageReader reader) throws IOException;
  }

  private JdkDecoders() {}

  /** Closes the stream. */
  static <T> T read(String format, ImageInputStream in, Reading<T> reading) throws IOException {
    ImageReader reader =
        PROVIDERS.computeIfAbsent(format, JdkDecoders::provider).createReaderInstance();
    List<String> warnings = new ArrayList<>();
    reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
    try (in) {
      reader.setInput(in, true, true);
      T result = reading.from(reader);
      for (String warning : warnings) {
        if (DAMAGE.matcher(warning).find()) {
          throw new IIOException(warning);
        }
      }
      return result;
    } finally {
      reader.dispose();
    }
  }

  private static ImageReaderSpi provider(String format) {
    Iterator<ImageReader> readers = ImageIO.getImageReadersByFormatName(format);
    ImageReaderSpi provider;
    do {
      provider = readers.next().getOriginatingProvider();
    } while (!provider.getClass().getModule().equals(ImageIO.class.getModule()));
    return provider;
  }
}
