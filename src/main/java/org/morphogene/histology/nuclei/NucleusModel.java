package org.morphogene.histology.nuclei;

import java.util.List;

/**
 * A trained way to find nuclei, in two stages: candidates from the pixels of a patch, then a
 * decision on each from the candidates around it. Implementations are thread-safe.
 */
public interface NucleusModel {
  /** The working resolution, whatever the scan's. */
  double UM_PER_PX = 0.5;

  /** The pixels around a patch's core that the candidates of the core depend on. */
  int margin();

  /** The candidates that belong to the patch's core. */
  List<Candidate> detect(Patch patch);

  /** How far around a candidate its neighbours are needed to decide on it. */
  double neighbourhoodUm();

  /** The candidates that are nuclei, with their classes, in the order given. */
  List<Nucleus> decide(List<Candidate> candidates);

  /** Whether nuclei other than lymphocytes are split into epithelial and stromal. */
  boolean findsEpithelium();
}
