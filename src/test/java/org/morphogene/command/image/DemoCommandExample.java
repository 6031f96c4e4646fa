package org.morphogene.command.image;

import java.nio.file.Path;
import java.util.List;
import org.morphogene.command.Example;

public final class DemoCommandExample implements Example {
  @Override
  public List<String> arguments(Path folder) {
    return List.of();
  }
}
