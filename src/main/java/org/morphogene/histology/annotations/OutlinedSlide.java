package org.morphogene.histology.annotations;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.morphogene.core.Work;
import org.morphogene.histology.shapes.Painter;
import org.morphogene.slide.Slide;
import org.morphogene.slide.SlideView;
import org.morphogene.slide.TissueMask;

/**
 * An open slide and the regions of one subject on it. Lengths are in µm.
 *
 * @param group its patient
 * @param frame the part that was annotated, usually all of it
 * @param tissue within the frame
 */
public record OutlinedSlide(
    String name,
    String group,
    Slide slide,
    Rectangle2D frame,
    TissueMask tissue,
    List<Shape> outlines) {

  /** {@code framePx} is in the slide's pixels, or null for the whole slide. */
  public static OutlinedSlide of(
      String name,
      String group,
      Slide slide,
      @Nullable Rectangle2D framePx,
      List<Shape> outlines,
      Work work) {
    Rectangle2D frame = new Rectangle2D.Double(0, 0, slide.widthUm(), slide.heightUm());
    TissueMask tissue = TissueMask.of(slide, work.quiet(work.threads()));
    if (framePx != null) {
      frame =
          AffineTransform.getScaleInstance(slide.pixelSize().x(), slide.pixelSize().y())
              .createTransformedShape(framePx)
              .getBounds2D()
              .createIntersection(frame);
      tissue = tissue.within(frame);
    }
    return new OutlinedSlide(name, group, slide, frame, tissue, outlines);
  }

  /** Paints the regions onto the tiles of a view of this slide. */
  public Painter painter(SlideView view) {
    return new Painter(outlines, view.pixelSize());
  }
}
