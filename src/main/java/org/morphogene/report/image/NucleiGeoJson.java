package org.morphogene.report.image;

import com.google.gson.stream.JsonWriter;
import java.awt.Color;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.function.Consumer;
import org.morphogene.histology.nuclei.Nucleus;
import org.morphogene.histology.nuclei.NucleusMeasurements;
import org.morphogene.histology.nuclei.Outline;
import org.morphogene.slide.PixelSize;
import org.morphogene.table.Decimals;

/** Streams nuclei as QuPath's detections, in the slide's full-resolution pixels. */
public final class NucleiGeoJson implements Consumer<Nucleus> {
  private static final int PIXEL_DECIMALS = 2;
  private static final int MEASUREMENT_DIGITS = 4;

  private final JsonWriter json;
  private final PixelSize pixel;
  private long count;

  public NucleiGeoJson(Writer out, PixelSize pixel) throws IOException {
    this.pixel = pixel;
    json = new JsonWriter(out);
    json.beginObject().name("type").value("FeatureCollection").name("features").beginArray();
  }

  @Override
  public void accept(Nucleus nucleus) {
    try {
      json.beginObject().name("type").value("Feature").name("id").value(++count);
      writeGeometry(nucleus);
      writeProperties(nucleus);
      json.endObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public void finish() throws IOException {
    json.endArray().endObject().flush();
  }

  private void writeGeometry(Nucleus nucleus) throws IOException {
    json.name("geometry").beginObject().name("type").value("Polygon");
    json.name("coordinates").beginArray().beginArray();
    Outline outline = nucleus.outline();
    for (int step = 0; step <= outline.corners(); step++) {
      int corner = step % outline.corners();
      double x = (nucleus.xUm() + outline.dx()[corner]) / pixel.x();
      double y = (nucleus.yUm() + outline.dy()[corner]) / pixel.y();
      json.jsonValue(
          "[" + Decimals.fixed(x, PIXEL_DECIMALS) + "," + Decimals.fixed(y, PIXEL_DECIMALS) + "]");
    }
    json.endArray().endArray().endObject();
  }

  private void writeProperties(Nucleus nucleus) throws IOException {
    Color colour = NucleusStyle.colour(nucleus.type());
    json.name("properties").beginObject().name("objectType").value("detection");
    json.name("classification").beginObject().name("name").value(nucleus.type().label());
    json.name("color").beginArray();
    json.value(colour.getRed()).value(colour.getGreen()).value(colour.getBlue());
    json.endArray().endObject();
    json.name("measurements").beginObject();
    writeMeasurement("p_lymphocyte", nucleus.pLymphocyte());
    for (int i = 0; i < nucleus.measurements().length; i++) {
      writeMeasurement(NucleusMeasurements.FEATURES.get(i).key(), nucleus.measurements()[i]);
    }
    json.endObject().endObject();
  }

  private void writeMeasurement(String key, double value) throws IOException {
    if (Double.isFinite(value)) {
      json.name(key).jsonValue(Decimals.significant(value, MEASUREMENT_DIGITS));
    }
  }
}
