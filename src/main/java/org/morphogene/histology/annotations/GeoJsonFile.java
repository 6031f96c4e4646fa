package org.morphogene.histology.annotations;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import org.morphogene.core.InputException;

/** GeoJSON as QuPath writes it, read one feature at a time. */
public final class GeoJsonFile {
  /** What a feature says of itself. */
  public record Properties(Optional<String> className, Optional<String> name) {}

  /** Hears of each geometry, in the image's pixels. Of a cell, that is its nucleus. */
  public interface Listener {
    default void point(double x, double y, Properties properties) {}

    void area(Path2D outline, Properties properties);
  }

  private final Listener listener;

  private GeoJsonFile(Listener listener) {
    this.listener = listener;
  }

  public static void read(Path file, Listener listener) throws IOException {
    boolean packed = file.toString().matches("(?is).*\\.gz");
    try (InputStream bytes = Files.newInputStream(file);
        JsonReader in =
            new JsonReader(
                new InputStreamReader(packed ? new GZIPInputStream(bytes) : bytes, UTF_8))) {
      try {
        new GeoJsonFile(listener).readValue(in);
      } catch (InputException e) {
        throw e;
      } catch (IOException | RuntimeException e) {
        throw new InputException(
            "%s is not complete GeoJSON (near %s); export it again from QuPath."
                .formatted(file, in.getPath()),
            e);
      }
    }
  }

  /** A feature collection, a list of features, one feature or a bare geometry. */
  private void readValue(JsonReader in) throws IOException {
    if (in.peek() == JsonToken.BEGIN_ARRAY) {
      readFeatures(in);
      return;
    }
    JsonObject rest = new JsonObject();
    boolean collection = false;
    in.beginObject();
    while (in.hasNext()) {
      String key = in.nextName();
      if (key.equals("features")) {
        collection = true;
        readFeatures(in);
      } else {
        rest.add(key, JsonParser.parseReader(in));
      }
    }
    if (!collection) {
      addFeature(rest);
    }
  }

  private void readFeatures(JsonReader in) throws IOException {
    in.beginArray();
    while (in.hasNext()) {
      addFeature(JsonParser.parseReader(in).getAsJsonObject());
    }
    in.endArray();
  }

  private void addFeature(JsonObject feature) {
    Optional<JsonElement> geometry =
        feature.has("geometry")
            ? member(feature, "nucleusGeometry").or(() -> member(feature, "geometry"))
            : Optional.of(feature);
    geometry.ifPresent(shape -> addGeometry(shape.getAsJsonObject(), properties(feature)));
  }

  private static Properties properties(JsonObject feature) {
    Optional<JsonElement> properties = member(feature, "properties");
    return new Properties(
        properties
            .flatMap(all -> member(all, "classification").or(() -> member(all, "class")))
            .map(GeoJsonFile::className),
        properties.flatMap(all -> member(all, "name")).map(JsonElement::getAsString));
  }

  private static String className(JsonElement classification) {
    JsonElement name =
        member(classification, "name")
            .or(() -> member(classification, "names"))
            .orElse(classification);
    List<JsonElement> parts = name.isJsonArray() ? name.getAsJsonArray().asList() : List.of(name);
    return parts.stream().map(JsonElement::getAsString).collect(Collectors.joining(": "));
  }

  private static Optional<JsonElement> member(JsonElement object, String key) {
    return Optional.ofNullable(object.isJsonObject() ? object.getAsJsonObject().get(key) : null)
        .filter(value -> !value.isJsonNull());
  }

  private void addGeometry(JsonObject geometry, Properties properties) {
    JsonArray coordinates = geometry.getAsJsonArray("coordinates");
    switch (geometry.get("type").getAsString()) {
      case "Point" -> addPoint(coordinates, properties);
      case "MultiPoint" -> coordinates.forEach(at -> addPoint(at.getAsJsonArray(), properties));
      case "Polygon" -> listener.area(outline(List.of(coordinates)), properties);
      case "MultiPolygon" -> listener.area(outline(coordinates.asList()), properties);
      case "GeometryCollection" ->
          geometry
              .getAsJsonArray("geometries")
              .forEach(g -> addGeometry(g.getAsJsonObject(), properties));
      default -> {
        // Lines mark nothing.
      }
    }
  }

  private void addPoint(JsonArray at, Properties properties) {
    listener.point(at.get(0).getAsDouble(), at.get(1).getAsDouble(), properties);
  }

  private static Path2D outline(List<JsonElement> polygons) {
    Path2D path = new Path2D.Double(Path2D.WIND_EVEN_ODD);
    for (JsonElement polygon : polygons) {
      for (JsonElement ring : polygon.getAsJsonArray()) {
        JsonArray corners = ring.getAsJsonArray();
        for (int i = 0; i < corners.size(); i++) {
          JsonArray at = corners.get(i).getAsJsonArray();
          if (i == 0) {
            path.moveTo(at.get(0).getAsDouble(), at.get(1).getAsDouble());
          } else {
            path.lineTo(at.get(0).getAsDouble(), at.get(1).getAsDouble());
          }
        }
      }
    }
    return path;
  }
}
