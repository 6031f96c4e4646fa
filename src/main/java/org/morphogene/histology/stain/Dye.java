package org.morphogene.histology.stain;

/** The two dyes of an H&amp;E slide. */
public enum Dye {
  HAEMATOXYLIN,
  EOSIN;

  public Stains.Stain of(Stains stains) {
    return this == HAEMATOXYLIN ? stains.haematoxylin() : stains.eosin();
  }

  Dye other() {
    return this == HAEMATOXYLIN ? EOSIN : HAEMATOXYLIN;
  }
}
