package org.morphogene.command.image;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.morphogene.cli.Cli;
import org.morphogene.command.Example;
import org.morphogene.histology.glands.GlandField;

public final class CancerByGlandsCommandExample implements Example {
  @Override
  public List<String> arguments(Path folder) throws IOException {
    Path image = GlandField.withCancer(1).write(folder, "one");
    Path trained = folder.resolve("trained");
    Cli.ok(
        "train-cancer-by-glands",
        image,
        "--masks",
        folder.resolve("masks"),
        "--um-per-px",
        4,
        "--out",
        trained);
    return List.of(
        image.toString(), "--model", trained.resolve("model.json").toString(), "--um-per-px", "4");
  }
}
