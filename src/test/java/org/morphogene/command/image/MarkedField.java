package org.morphogene.command.image;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.morphogene.histology.synthetic.SyntheticTissue;
import org.morphogene.table.TableWriter;

/** A square of synthetic tissue at 0.5 µm/px and its dots, as files. */
record MarkedField(Path image, Path dots) {
  static MarkedField write(Path folder, String name, int side, long seed) throws IOException {
    SyntheticTissue tissue = SyntheticTissue.field(side, side, 0.5, 0.6, seed);
    var field = new MarkedField(folder.resolve(name + ".png"), folder.resolve(name + ".csv"));
    ImageIO.write(tissue.image().asBufferedImage(), "png", field.image.toFile());
    TableWriter.write(
        field.dots,
        List.of("x", "y", "class"),
        out ->
            tissue
                .dots()
                .forEach(
                    dot -> out.number(dot.x()).number(dot.y()).text(dot.type().label()).endRow()));
    return field;
  }
}
