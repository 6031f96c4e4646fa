package org.morphogene.histology.glands;

import org.morphogene.core.Work;
import org.morphogene.slide.Slide;
import org.morphogene.slide.TissueMask;

/** A way to find glands. The result does not depend on the tile size or the threads. */
@FunctionalInterface
public interface GlandMethod {
  /** A tile size for callers that have no choice of their own. */
  int TILE = 1024;

  Glands find(Slide slide, TissueMask tissue, int tileSize, Work work);
}
