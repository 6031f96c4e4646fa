package org.morphogene.histology.nuclei;

import java.util.Arrays;
import java.util.List;
import org.morphogene.core.Feature;
import org.morphogene.histology.OpticalDensity;

/** The size, shape and staining of one nucleus. The constants index {@link #FEATURES}. */
public final class NucleusMeasurements {
  public static final int AREA = 0;
  public static final int PERIMETER = 1;
  public static final int CIRCULARITY = 2;
  public static final int MAJOR_AXIS = 3;
  public static final int MINOR_AXIS = 4;
  public static final int ECCENTRICITY = 5;
  public static final int HAEMATOXYLIN = 6;
  public static final int HAEMATOXYLIN_SD = 7;
  public static final int EOSIN = 8;
  public static final int LUMINANCE = 9;

  public static final List<Feature> FEATURES =
      List.of(
          new Feature("area_um2", "µm²", "Area inside the outline."),
          new Feature("perimeter_um", "µm", "Length of the outline."),
          new Feature("circularity", "", "4π × area / perimeter²; 1 for a circle."),
          new Feature(
              "major_axis_um", "µm", "Length of the ellipse with the outline's second moments."),
          new Feature("minor_axis_um", "µm", "Width of that ellipse."),
          new Feature("eccentricity", "", "Eccentricity of that ellipse; 0 for a circle."),
          new Feature(
              "haematoxylin_mean_od",
              "optical density",
              "Mean haematoxylin of the pixels inside the outline, by colour deconvolution with"
                  + " fixed H&E vectors."),
          new Feature(
              "haematoxylin_sd_od",
              "optical density",
              "Standard deviation of that haematoxylin; high for coarse chromatin."),
          new Feature("eosin_mean_od", "optical density", "Mean eosin of the same pixels."),
          new Feature("luminance_mean", "", "Mean brightness of the same pixels, 0 to 255."));

  private NucleusMeasurements() {}

  static float[] of(Outline outline, Patch patch, Patch.Centre centre) {
    float[] values = new float[FEATURES.size()];
    measureShape(outline, values);
    measureStains(outline, patch, centre, values);
    return values;
  }

  /** Exact moments of the polygon, by Green's theorem. */
  private static void measureShape(Outline outline, float[] values) {
    double area = 0;
    double perimeter = 0;
    double x = 0;
    double y = 0;
    double xx = 0;
    double yy = 0;
    double xy = 0;
    for (int i = 0; i < outline.corners(); i++) {
      double x0 = outline.dx()[i];
      double y0 = outline.dy()[i];
      double x1 = outline.dx()[(i + 1) % outline.corners()];
      double y1 = outline.dy()[(i + 1) % outline.corners()];
      double cross = x0 * y1 - x1 * y0;
      area += cross / 2;
      perimeter += Math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0));
      x += cross * (x0 + x1) / 6;
      y += cross * (y0 + y1) / 6;
      xx += cross * (x0 * x0 + x0 * x1 + x1 * x1) / 12;
      yy += cross * (y0 * y0 + y0 * y1 + y1 * y1) / 12;
      xy += cross * (2 * x0 * y0 + x0 * y1 + x1 * y0 + 2 * x1 * y1) / 24;
    }
    double varianceX = (xx - x * x / area) / area;
    double varianceY = (yy - y * y / area) / area;
    double covariance = (xy - x * y / area) / area;
    double mean = (varianceX + varianceY) / 2;
    double spread = Math.sqrt((varianceX - mean) * (varianceX - mean) + covariance * covariance);
    values[AREA] = (float) area;
    values[PERIMETER] = (float) perimeter;
    values[CIRCULARITY] = (float) (4 * Math.PI * area / (perimeter * perimeter));
    values[MAJOR_AXIS] = (float) (4 * Math.sqrt(mean + spread));
    values[MINOR_AXIS] = (float) (4 * Math.sqrt(mean - spread));
    values[ECCENTRICITY] = (float) Math.sqrt(2 * spread / (mean + spread));
  }

  /** Over the pixels whose centres lie inside the outline; there is always at least one. */
  private static void measureStains(
      Outline outline, Patch patch, Patch.Centre centre, float[] values) {
    int corners = outline.corners();
    float[] xs = new float[corners];
    float[] ys = new float[corners];
    float top = 0;
    float bottom = 0;
    for (int i = 0; i < corners; i++) {
      xs[i] = (float) (outline.dx()[i] / patch.pixelSize().x()) + centre.dx() - 0.5f;
      ys[i] = (float) (outline.dy()[i] / patch.pixelSize().y()) + centre.dy() - 0.5f;
      top = Math.min(top, ys[i]);
      bottom = Math.max(bottom, ys[i]);
    }
    int count = 0;
    double haematoxylin = 0;
    double squares = 0;
    double eosin = 0;
    double luminance = 0;
    float[] crossings = new float[corners];
    for (int row = (int) top; row <= bottom; row++) {
      int crossed = cross(xs, ys, row, crossings);
      for (int k = 0; k < crossed; k += 2) {
        for (int column = (int) Math.ceil(crossings[k]); column < crossings[k + 1]; column++) {
          int rgb = patch.rgb(centre.x() + column, centre.y() + row);
          float stain = OpticalDensity.haematoxylin(rgb);
          count++;
          haematoxylin += stain;
          squares += stain * stain;
          eosin += OpticalDensity.eosin(rgb);
          luminance += OpticalDensity.luminance(rgb);
        }
      }
    }
    double mean = haematoxylin / count;
    values[HAEMATOXYLIN] = (float) mean;
    values[HAEMATOXYLIN_SD] = (float) Math.sqrt(Math.max(0, squares / count - mean * mean));
    values[EOSIN] = (float) (eosin / count);
    values[LUMINANCE] = (float) (luminance / count);
  }

  /** Fills in where a row crosses the polygon, from left to right, and tells how often. */
  private static int cross(float[] xs, float[] ys, int row, float[] crossings) {
    int crossed = 0;
    for (int i = 0, before = xs.length - 1; i < xs.length; before = i++) {
      if ((ys[i] > row) != (ys[before] > row)) {
        crossings[crossed++] = xs[i] + (row - ys[i]) / (ys[before] - ys[i]) * (xs[before] - xs[i]);
      }
    }
    Arrays.sort(crossings, 0, crossed);
    return crossed;
  }
}
