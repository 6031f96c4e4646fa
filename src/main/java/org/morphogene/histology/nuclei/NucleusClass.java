package org.morphogene.histology.nuclei;

import java.util.Locale;

/** The kind of cell that a nucleus belongs to. */
public enum NucleusClass {
  LYMPHOCYTE,
  EPITHELIAL,
  STROMAL,
  /** Not a lymphocyte, from a method or a label that says no more than that. */
  OTHER;

  /** The name in tables. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
