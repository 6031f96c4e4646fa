package org.morphogene.slide;

import org.morphogene.core.Work;

/**
 * What a first, coarse pass over a slide shows.
 *
 * @param tissue without the parts that are blurred or under pen
 */
public record Survey(TissueMask tissue, Quality quality) {

  /** Refuses a grey or fluorescence picture that was saved as RGB. */
  public static Survey of(Slide slide, Work work) {
    return TissueFinder.find(slide, work);
  }
}
