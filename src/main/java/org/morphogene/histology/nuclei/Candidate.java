package org.morphogene.histology.nuclei;

import java.util.List;
import org.morphogene.stats.spatial.PointIndex;

/**
 * A possible nucleus, traced and measured but not yet classed.
 *
 * @param evidence whatever the model's second stage needs from its first
 */
public record Candidate(
    double xUm, double yUm, Outline outline, float[] measurements, float[] evidence) {

  public Nucleus as(NucleusClass type, double pLymphocyte) {
    return new Nucleus(xUm, yUm, type, pLymphocyte, outline, measurements);
  }

  public static PointIndex index(List<Candidate> candidates) {
    return new PointIndex(
        candidates.stream().mapToDouble(Candidate::xUm).toArray(),
        candidates.stream().mapToDouble(Candidate::yUm).toArray());
  }
}
