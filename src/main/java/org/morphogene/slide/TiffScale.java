package org.morphogene.slide;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The pixel size that a TIFF file states, in any of the places where programs put it. */
final class TiffScale {
  private static final Pattern APERIO = Pattern.compile("\\|\\s*MPP\\s*=\\s*(\\d*[.,]?\\d+)");
  private static final Pattern IMAGEJ_UNIT = Pattern.compile("(?m)^unit=(.+)$");
  private static final int INCH = 2;
  private static final int CENTIMETRE = 3;

  private TiffScale() {}

  static @Nullable PixelSize of(TiffPage page, OmeXml ome) {
    PixelSize fromOme = ome.pixelSize(page);
    if (fromOme != null) {
      return fromOme;
    }
    Matcher aperio = APERIO.matcher(page.description());
    if (aperio.find()) {
      double um = Double.parseDouble(aperio.group(1).replace(',', '.'));
      return PixelSize.stated(um, um, "µm");
    }
    Matcher imageJ = IMAGEJ_UNIT.matcher(page.description());
    String unit =
        switch (page.number(TIFF.TAG_RESOLUTION_UNIT, INCH)) {
          case INCH -> "inch";
          case CENTIMETRE -> "cm";
          default -> "";
        };
    return PixelSize.stated(
        1 / page.real(TIFF.TAG_X_RESOLUTION),
        1 / page.real(TIFF.TAG_Y_RESOLUTION),
        imageJ.find() ? imageJ.group(1) : unit);
  }
}
