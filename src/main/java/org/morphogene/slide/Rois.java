package org.morphogene.slide;

import ij.gui.Roi;
import ij.gui.ShapeRoi;
import java.awt.Shape;
import java.awt.geom.AffineTransform;

/** ImageJ's selections as plain shapes. */
public final class Rois {
  private Rois() {}

  /** The outline of an area selection, in the image's pixels. */
  public static Shape outline(Roi roi) {
    ShapeRoi shape = roi instanceof ShapeRoi composite ? composite : new ShapeRoi(roi);
    return AffineTransform.getTranslateInstance(shape.getXBase(), shape.getYBase())
        .createTransformedShape(shape.getShape());
  }
}
