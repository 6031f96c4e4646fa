package org.morphogene.command.image;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.morphogene.cli.Cli;
import org.morphogene.command.Example;

public final class CancerByTextureCommandExample implements Example {
  @Override
  public List<String> arguments(Path folder) throws IOException {
    String image = TexturedField.write(folder, "field", 1).toString();
    Cli.ok(
        "train-cancer-by-texture",
        image,
        "--um-per-px",
        "2",
        "--masks",
        folder.resolve("masks"),
        "--out",
        folder.resolve("trained"));
    return List.of(
        image, "--um-per-px", "2", "--model", folder.resolve("trained/model.json").toString());
  }
}
