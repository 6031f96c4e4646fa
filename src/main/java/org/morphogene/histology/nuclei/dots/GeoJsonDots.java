package org.morphogene.histology.nuclei.dots;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.morphogene.core.InputException;
import org.morphogene.histology.nuclei.NucleusClass;
import org.morphogene.slide.PixelSize;

/** Dots from GeoJSON as QuPath writes it, read one feature at a time. */
final class GeoJsonDots {
  private final Path file;
  private final DotClasses names;
  private final Marks marks;

  private GeoJsonDots(Path file, PixelSize pixel, DotClasses names) {
    this.file = file;
    this.names = names;
    marks = new Marks(pixel);
  }

  static DotSet read(Path file, PixelSize pixel, DotClasses names) throws IOException {
    GeoJsonDots reader = new GeoJsonDots(file, pixel, names);
    try (JsonReader in = new JsonReader(Files.newBufferedReader(file))) {
      try {
        reader.readValue(in);
      } catch (InputException e) {
        throw e;
      } catch (IOException | RuntimeException e) {
        throw new InputException(
            "%s is not complete GeoJSON (near %s); export it again from QuPath."
                .formatted(file, in.getPath()),
            e);
      }
    }
    return reader.marks.toDotSet();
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
    geometry.ifPresent(shape -> addGeometry(shape.getAsJsonObject(), () -> typeOf(feature)));
  }

  /** Without a class, an object's name may tell it, or may be anything. */
  private @Nullable NucleusClass typeOf(JsonObject feature) {
    Optional<JsonElement> properties = member(feature, "properties");
    String name =
        properties
            .flatMap(all -> member(all, "classification").or(() -> member(all, "class")))
            .map(GeoJsonDots::className)
            .or(
                () ->
                    properties
                        .flatMap(all -> member(all, "name"))
                        .map(JsonElement::getAsString)
                        .filter(names::knows))
            .orElse("");
    return names.type(name, file.toString());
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

  private void addGeometry(JsonObject geometry, Supplier<@Nullable NucleusClass> type) {
    JsonArray coordinates = geometry.getAsJsonArray("coordinates");
    switch (geometry.get("type").getAsString()) {
      case "Point" -> addPoint(coordinates, type.get());
      case "MultiPoint" -> coordinates.forEach(at -> addPoint(at.getAsJsonArray(), type.get()));
      case "Polygon" -> marks.addOutline(outline(List.of(coordinates)), type);
      case "MultiPolygon" -> marks.addOutline(outline(coordinates.asList()), type);
      case "GeometryCollection" ->
          geometry
              .getAsJsonArray("geometries")
              .forEach(g -> addGeometry(g.getAsJsonObject(), type));
      default -> {
        // Lines mark no nucleus.
      }
    }
  }

  private void addPoint(JsonArray at, @Nullable NucleusClass type) {
    marks.addPoint(at.get(0).getAsDouble(), at.get(1).getAsDouble(), type);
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
