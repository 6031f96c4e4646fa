package org.morphogene.command.image;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.morphogene.command.Example;
import org.morphogene.histology.glands.GlandField;

public final class GlandsCommandExample implements Example {
  @Override
  public List<String> arguments(Path folder) throws IOException {
    Path image = new GlandField(200, 200, 1).gland(100, 100, 60).write(folder, "field");
    return List.of(image.toString(), "--um-per-px", "1");
  }
}
