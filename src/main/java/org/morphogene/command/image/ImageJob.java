package org.morphogene.command.image;

import ij.ImagePlus;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.morphogene.core.Work;
import org.morphogene.slide.Slide;
import org.morphogene.slide.TissueMask;

/**
 * One image of a run, open and ready.
 *
 * @param name NAME, unique within the run
 * @param tissue within the selection, if the open image has one
 * @param folder exists, and takes this image's files
 * @param work this image's share of the threads
 * @param image Fiji's open image, or null if the input is a file
 */
record ImageJob(
    String name,
    Slide slide,
    TissueMask tissue,
    Path folder,
    Work work,
    @Nullable ImagePlus image) {}
