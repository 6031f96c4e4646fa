package org.morphogene.command.image;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.morphogene.command.Example;
import org.morphogene.histology.glands.GlandField;

public final class TrainGlandsCommandExample implements Example {
  @Override
  public List<String> arguments(Path folder) throws IOException {
    GlandField field = new GlandField(300, 300, 2).gland(100, 100, 60);
    Path image = field.mark(GlandField.disc(100, 100, 60)).write(folder, "field");
    String masks = folder.resolve("masks").toString();
    return List.of(image.toString(), "--masks", masks, "--um-per-px", "2", "--steps", "2");
  }
}
