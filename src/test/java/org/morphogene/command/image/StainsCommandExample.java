package org.morphogene.command.image;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.morphogene.command.Example;

public final class StainsCommandExample implements Example {
  @Override
  public List<String> arguments(Path folder) throws IOException {
    String image = TexturedField.write(folder, "field", 1).toString();
    return List.of(image, "--um-per-px", "2");
  }
}
