package org.morphogene.report.image;

import java.util.List;
import org.morphogene.report.HtmlPage.KeyFigure;

/**
 * What a batch says of an image that was finished.
 *
 * @param message for status.csv
 * @param figures for its row on the cohort page
 * @param mainFile the result to link to, inside the image's folder; empty if there is none
 */
public record ImageSummary(
    String message, List<String> warnings, List<KeyFigure> figures, String mainFile) {}
