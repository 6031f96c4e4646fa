package org.morphogene.fiji;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.scijava.Priority;
import org.scijava.convert.AbstractConverter;
import org.scijava.convert.Converter;
import org.scijava.plugin.Plugin;

/** Lets scripts and Fiji's {@code --run} give a path as text, which SciJava alone would drop. */
@Plugin(type = Converter.class, priority = Priority.LOW)
public final class PathConverter extends AbstractConverter<String, Path> {

  @Override
  public <T> @Nullable T convert(Object text, Class<T> type) {
    try {
      return type.cast(Path.of((String) text));
    } catch (InvalidPathException e) {
      return null;
    }
  }

  @Override
  public Class<String> getInputType() {
    return String.class;
  }

  @Override
  public Class<Path> getOutputType() {
    return Path.class;
  }
}
