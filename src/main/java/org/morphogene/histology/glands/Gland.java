package org.morphogene.histology.glands;

import java.awt.geom.Path2D;
import org.morphogene.histology.shapes.Geometry;

/**
 * One gland, or one lumen. Lengths are in µm.
 *
 * @param lumenShare the unstained share of its area
 * @param cut whether it reaches the image's edge
 */
public record Gland(Path2D outline, Geometry geometry, double lumenShare, boolean cut) {}
