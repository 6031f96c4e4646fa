package org.morphogene.report.image;

import java.awt.Color;
import java.awt.geom.Path2D;
import org.morphogene.histology.nuclei.Nucleus;
import org.morphogene.histology.nuclei.NucleusClass;
import org.morphogene.histology.nuclei.Outline;

/** How a nucleus looks in the report, in Fiji and in QuPath. */
public final class NucleusStyle {
  public static final Color GRAPH_EDGE = new Color(0x0B2E6B);

  private static final Color YELLOW = new Color(0xFFE600);
  private static final Color CYAN = new Color(0x00D9FF);
  private static final Color GREEN = new Color(0x00BE46);

  private NucleusStyle() {}

  /**
   * Far from H&amp;E's pinks and purples, and told apart by lightness or by blueness, not redness.
   */
  public static Color colour(NucleusClass type) {
    return switch (type) {
      case LYMPHOCYTE -> YELLOW;
      case EPITHELIAL, OTHER -> CYAN;
      case STROMAL -> GREEN;
    };
  }

  /** In µm from the slide's corner. */
  public static Path2D outlineUm(Nucleus nucleus) {
    Outline outline = nucleus.outline();
    Path2D path = new Path2D.Double(Path2D.WIND_NON_ZERO, outline.corners() + 1);
    path.moveTo(nucleus.xUm() + outline.dx()[0], nucleus.yUm() + outline.dy()[0]);
    for (int i = 1; i < outline.corners(); i++) {
      path.lineTo(nucleus.xUm() + outline.dx()[i], nucleus.yUm() + outline.dy()[i]);
    }
    path.closePath();
    return path;
  }
}
