package org.morphogene.command.image;

import ij.ImagePlus;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.morphogene.core.Work;
import org.morphogene.histology.annotations.Annotation;
import org.morphogene.report.HtmlPage.KeyFigure;
import org.morphogene.slide.Quality;
import org.morphogene.slide.Slide;
import org.morphogene.slide.TissueMask;

/**
 * One image of a run, open and ready.
 *
 * @param name NAME, unique within the run
 * @param tissue the part to analyze: within the selection and the annotations
 * @param wholeTissue of the whole slide
 * @param regions the chosen annotations, if any
 * @param folder empty, and takes this image's files, which move to NAME if the task succeeds
 * @param work this image's share of the threads
 * @param file the input, or null for Fiji's open image
 * @param image Fiji's open image, or null if the input is a file
 * @param figures takes the numbers for this image's row on the cohort page
 */
record ImageJob(
    String name,
    Slide slide,
    TissueMask tissue,
    TissueMask wholeTissue,
    Quality quality,
    List<Annotation> regions,
    Path folder,
    Work work,
    @Nullable Path file,
    @Nullable ImagePlus image,
    List<KeyFigure> figures,
    List<String> warnings) {

  /** The warning is kept with the results, so that a rerun that skips the image repeats it. */
  void warn(String sentence) {
    warnings.add(sentence);
  }
}
