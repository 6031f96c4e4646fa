package org.morphogene.command.image;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.morphogene.command.Example;

public final class GraphCommandExample implements Example {
  @Override
  public List<String> arguments(Path folder) throws IOException {
    Path points =
        Files.writeString(folder.resolve("points.csv"), "x_um,y_um\n0,0\n3,4\n9,1\n7,8\n");
    return List.of(points.toString());
  }
}
