package org.morphogene.command.image;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.morphogene.command.Example;

public final class AnalyzeCommandExample implements Example {
  @Override
  public List<String> arguments(Path folder) throws IOException {
    return List.of(
        MarkedField.write(folder, "field", 200, 1).image().toString(), "--um-per-px", "0.5");
  }
}
