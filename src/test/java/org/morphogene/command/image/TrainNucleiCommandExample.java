package org.morphogene.command.image;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.morphogene.command.Example;

public final class TrainNucleiCommandExample implements Example {
  @Override
  public List<String> arguments(Path folder) throws IOException {
    MarkedField field = MarkedField.write(folder, "field", 200, 1);
    return List.of(
        field.image().toString(),
        "--dots",
        field.dots().toString(),
        "--um-per-px",
        "0.5",
        "--steps",
        "3");
  }
}
