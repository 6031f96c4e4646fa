package org.morphogene.report.image;

import java.awt.Color;
import java.awt.Shape;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.morphogene.core.Feature;
import org.morphogene.histology.shapes.Blob;
import org.morphogene.histology.shapes.Geometry;
import org.morphogene.slide.PixelSize;
import org.morphogene.table.AtomicFile;
import org.morphogene.table.TableWriter;

/**
 * Numbered objects on a slide, such as glands, with their measurements.
 *
 * @param name of their files and their overlay
 * @param className as QuPath shows it
 */
public record Outlines(
    String name, String className, Color colour, List<Feature> features, List<Item> items) {

  public static final List<Feature> REGION_FEATURES =
      List.of(
          new Feature("area_mm2", "mm²", "Area of the region."),
          new Feature("length_mm", "mm", "Long axis of the ellipse with the region's moments."),
          new Feature("p_cancer", "", "Mean probability of cancer within the region."));

  /** One object. Lengths are in µm, and there is a value for each feature. */
  public record Item(Shape outline, Geometry geometry, double[] values) {}

  /** Regions of cancer, from the blobs of a mask with pixels of this size. */
  public static Outlines cancerRegions(
      List<Blob> blobs, PixelSize pixel, ToDoubleFunction<Blob> probability) {
    List<Item> items = new ArrayList<>();
    for (Blob blob : blobs) {
      Shape outline = blob.outline(pixel);
      Geometry geometry = Geometry.of(outline);
      double[] values = {
        geometry.area() / 1e6, geometry.majorAxis() / 1e3, probability.applyAsDouble(blob)
      };
      items.add(new Item(outline, geometry, values));
    }
    return new Outlines("regions", "Tumor", new Color(0xFFE600), REGION_FEATURES, items);
  }

  public List<Shape> shapes() {
    return items.stream().map(Item::outline).toList();
  }

  public double areaUm2() {
    return items.stream().mapToDouble(item -> item.geometry().area()).sum();
  }

  /** A row for each, on a slide with pixels of this size. */
  public void writeTable(Path file, PixelSize pixel) {
    List<String> header = new ArrayList<>(List.of("id", "x_px", "y_px", "x_um", "y_um"));
    header.addAll(keys());
    TableWriter.write(
        file,
        header,
        out -> {
          for (int i = 0; i < items.size(); i++) {
            Geometry at = items.get(i).geometry();
            out.integer(i + 1L).fixed(at.x() / pixel.x(), 2).fixed(at.y() / pixel.y(), 2);
            out.fixed(at.x(), 2).fixed(at.y(), 2);
            for (double value : items.get(i).values()) {
              out.significant(value, 6);
            }
            out.endRow();
          }
        });
  }

  public void writeGeoJson(Path file, PixelSize pixel) {
    AtomicFile.writeText(
        file,
        out -> {
          QuPathWriter writer = new QuPathWriter(out, pixel, "annotation", keys());
          for (Item item : items) {
            writer.add(item.outline(), className, colour, item.values());
          }
          writer.finish();
        });
  }

  private List<String> keys() {
    return features.stream().map(Feature::key).toList();
  }
}
