package org.morphogene.command.image;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.morphogene.command.Example;

/** Two patches of a synthetic image. */
public final class FeaturesCommandExample implements Example {
  @Override
  public List<String> arguments(Path folder) throws IOException {
    return List.of(
        SyntheticImages.write(folder, 200, 100, 0.5).toString(),
        "--um-per-px",
        "0.5",
        "--patch-um",
        "50");
  }
}
