package org.morphogene.command.image;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.morphogene.cli.Cli;
import org.morphogene.command.Example;

/** One of three synthetic images against them all. */
public final class SimilarCommandExample implements Example {
  @Override
  public List<String> arguments(Path folder) throws IOException {
    Path images = SyntheticImages.write(folder.resolve("images"), 160, 160, 0, 0.5, 1);
    Cli.ok("features", images, "--um-per-px", 0.5, "--families", "nuclei", "--out", folder);
    return List.of(
        images.resolve("i1.png").toString(),
        "--um-per-px",
        "0.5",
        "--cohort",
        folder.resolve("features.csv").toString());
  }
}
