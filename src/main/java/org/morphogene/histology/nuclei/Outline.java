package org.morphogene.histology.nuclei;

/**
 * A simple polygon in µm, as offsets from its nucleus's centre. The last corner joins the first.
 */
public record Outline(float[] dx, float[] dy) {
  public int corners() {
    return dx.length;
  }
}
