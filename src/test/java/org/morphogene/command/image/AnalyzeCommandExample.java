package org.morphogene.command.image;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.morphogene.command.Example;
import org.morphogene.histology.synthetic.SyntheticTissue;

public final class AnalyzeCommandExample implements Example {
  @Override
  public List<String> arguments(Path folder) throws IOException {
    Path file = folder.resolve("synthetic.png");
    ImageIO.write(SyntheticTissue.field(200, 160, 0.5, 1, 1).image().asBufferedImage(), "png", file.toFile());
    return List.of(file.toString(), "--um-per-px", "0.5");
  }
}
