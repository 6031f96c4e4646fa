package org.morphogene.command.image;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.morphogene.command.Example;

public final class EvaluateCommandExample implements Example {
  @Override
  public List<String> arguments(Path folder) throws IOException {
    Path found =
        Files.writeString(
            folder.resolve("found.csv"),
            "x_px,y_px,x_um,y_um,class\n10,10,5,5,lymphocyte\n60,20,30,10,stromal\n");
    Path dots = Files.writeString(folder.resolve("dots.csv"), "x,y,class\n11,9,TIL\n90,90,tumor\n");
    return List.of(found.toString(), "--dots", dots.toString());
  }
}
