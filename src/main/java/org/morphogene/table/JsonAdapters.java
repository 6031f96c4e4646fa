package org.morphogene.table;

import com.google.gson.Gson;
import com.google.gson.JsonSyntaxException;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Where our JSON differs from Gson's defaults: NaN, arrays of numbers, enums and paths. */
final class JsonAdapters implements TypeAdapterFactory {
  private static final Set<Class<?>> NUMBER_ARRAYS =
      Set.of(double[].class, float[].class, int[].class);

  @Override
  @SuppressWarnings("unchecked") // Each branch has just checked what T is.
  public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> token) {
    Class<? super T> type = token.getRawType();
    if (type == double.class || type == Double.class) {
      return (TypeAdapter<T>) real(Double::valueOf, type.isPrimitive());
    }
    if (type == float.class || type == Float.class) {
      return (TypeAdapter<T>) real(Float::valueOf, type.isPrimitive());
    }
    if (NUMBER_ARRAYS.contains(type)) {
      return onOneLine(gson.getDelegateAdapter(this, token));
    }
    if (Path.class.isAssignableFrom(type)) {
      return (TypeAdapter<T>) string(Path::toString, text -> Path.of(text));
    }
    if (type.isEnum()) {
      return (TypeAdapter<T>) string(JsonAdapters::key, text -> constant(type, text));
    }
    return null;
  }

  private static String key(Object constant) {
    return ((Enum<?>) constant).name().toLowerCase(Locale.ROOT);
  }

  private static Object constant(Class<?> type, String text) {
    return Arrays.stream(type.getEnumConstants())
        .filter(constant -> key(constant).equalsIgnoreCase(text))
        .findFirst()
        .orElseThrow(() -> new JsonSyntaxException("Unknown value " + text));
  }

  private static String literal(Number number) {
    double value = number.doubleValue();
    if (!Double.isFinite(value)) {
      return Double.isNaN(value) ? "null" : "\"" + value + "\"";
    }
    return number.toString();
  }

  private static <N extends Number> TypeAdapter<N> real(
      Function<String, N> parse, boolean primitive) {
    return new TypeAdapter<>() {
      @Override
      public void write(JsonWriter out, @Nullable N value) throws IOException {
        out.jsonValue(value == null ? "null" : literal(value));
      }

      @Override
      public @Nullable N read(JsonReader in) throws IOException {
        if (in.peek() != JsonToken.NULL) {
          return parse.apply(in.nextString());
        }
        in.nextNull();
        return primitive ? parse.apply("NaN") : null;
      }
    };
  }

  private static <T> TypeAdapter<T> onOneLine(TypeAdapter<T> standard) {
    return new TypeAdapter<T>() {
      @Override
      public void write(JsonWriter out, T array) throws IOException {
        StringJoiner numbers = new StringJoiner(", ", "[", "]");
        for (int i = 0; i < Array.getLength(array); i++) {
          numbers.add(literal((Number) Array.get(array, i)));
        }
        out.jsonValue(numbers.toString());
      }

      @Override
      public T read(JsonReader in) throws IOException {
        return standard.read(in);
      }
    }.nullSafe();
  }

  private static <T> TypeAdapter<T> string(Function<T, String> print, Function<String, T> parse) {
    return new TypeAdapter<T>() {
      @Override
      public void write(JsonWriter out, T value) throws IOException {
        out.value(print.apply(value));
      }

      @Override
      public T read(JsonReader in) throws IOException {
        return parse.apply(in.nextString());
      }
    }.nullSafe();
  }
}
