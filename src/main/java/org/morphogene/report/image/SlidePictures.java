package org.morphogene.report.image;

import java.awt.Color;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import org.morphogene.histology.architecture.CellGraphs;
import org.morphogene.histology.architecture.Centres;
import org.morphogene.histology.nuclei.Nucleus;
import org.morphogene.report.Palette;
import org.morphogene.report.image.CloseUps.Field;

/** The pictures of a slide's report. Each is drawn on a copy of its ground. */
final class SlidePictures {
  private static final double DOT_UM = 3.4;

  private SlidePictures() {}

  static BufferedImage overview(Scene ground, List<Field> fields) {
    Scene scene = ground.copy();
    for (int i = 0; i < fields.size(); i++) {
      Rectangle2D box = fields.get(i).boundsUm();
      scene.stroke(box, Color.WHITE, 3.5).stroke(box, Palette.INK, 1.5).tag(box, "" + (i + 1));
    }
    return scene.image();
  }

  static BufferedImage closeUp(Scene ground, List<Nucleus> outlined) {
    Scene scene = ground.copy();
    for (Nucleus nucleus : outlined) {
      scene.stroke(NucleusStyle.outlineUm(nucleus), NucleusStyle.colour(nucleus.type()), 1.5);
    }
    return scene.image();
  }

  static BufferedImage graph(Scene ground, CellGraphs graphs, CellGraphs.Kind kind) {
    Path2D lines = new Path2D.Double();
    graphs.forEachLine(
        kind,
        (x0, y0, x1, y1) -> {
          if (ground.windowUm.intersectsLine(x0, y0, x1, y1)) {
            lines.moveTo(x0, y0);
            lines.lineTo(x1, y1);
          }
        });
    Scene scene = ground.copy().stroke(lines, NucleusStyle.GRAPH_EDGE, 0.9);
    Centres centres = graphs.centres();
    for (int i = 0; i < centres.size(); i++) {
      double x = centres.x()[i];
      double y = centres.y()[i];
      if (ground.windowUm.contains(x, y)) {
        scene.fill(dot(x, y, DOT_UM), NucleusStyle.GRAPH_EDGE);
        scene.fill(dot(x, y, 0.7 * DOT_UM), NucleusStyle.colour(centres.types()[i]));
      }
    }
    return scene.image();
  }

  private static Ellipse2D dot(double x, double y, double diameter) {
    return new Ellipse2D.Double(x - diameter / 2, y - diameter / 2, diameter, diameter);
  }
}
