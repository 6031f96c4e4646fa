package org.morphogene.slide;

import com.sun.jna.FunctionMapper;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The functions of OpenSlide 3.4 and 4 that are used: {@code getError} is openslide_get_error. */
interface OpenSlideLibrary extends Library {
  @Nullable String detectVendor(String file);

  @Nullable Pointer open(String file);

  @Nullable String getError(Pointer slide);

  @Nullable String getPropertyValue(Pointer slide, String name);

  int getLevelCount(Pointer slide);

  void getLevelDimensions(Pointer slide, int level, long[] width, long[] height);

  double getLevelDownsample(Pointer slide, int level);

  /** The corner is in full-resolution pixels, and the result is premultiplied ARGB. */
  void readRegion(Pointer slide, int[] pixels, long x, long y, int level, long width, long height);

  void close(Pointer slide);

  /** Empty where OpenSlide is not installed. */
  static Optional<OpenSlideLibrary> load() {
    FunctionMapper names =
        (library, method) ->
            "openslide_" + method.getName().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT);
    for (String name :
        List.of(
            "libopenslide.so.1",
            "libopenslide.so.0",
            "libopenslide-1",
            "libopenslide-0",
            "openslide",
            "/opt/homebrew/lib/libopenslide.dylib")) {
      try {
        return Optional.of(
            Native.load(
                name,
                OpenSlideLibrary.class,
                Map.of(OPTION_FUNCTION_MAPPER, names, OPTION_STRING_ENCODING, "UTF-8")));
      } catch (LinkageError absent) {
        // Each system has one of the names.
      }
    }
    return Optional.empty();
  }
}
