package org.morphogene.command.image;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.morphogene.command.Example;
import org.morphogene.histology.glands.GlandField;

public final class TrainCancerByGlandsCommandExample implements Example {
  @Override
  public List<String> arguments(Path folder) throws IOException {
    GlandField.withCancer(1).write(folder, "one");
    Path images = GlandField.withCancer(2).write(folder, "two").getParent();
    return List.of(
        images.toString(), "--masks", folder.resolve("masks").toString(), "--um-per-px", "4");
  }
}
