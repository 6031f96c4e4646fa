package org.morphogene.command.image;

import java.io.IOException;
import java.util.List;
import org.morphogene.command.Run;
import org.morphogene.histology.nuclei.NucleusModel;
import org.morphogene.report.HtmlPage.KeyFigure;
import org.scijava.command.Command;
import org.scijava.plugin.Plugin;

/** Finds, classes and measures nuclei, and nothing more. */
@Plugin(
    type = Command.class,
    name = "nuclei",
    menuPath = "Plugins>MorphoGene>Slides>Find Nuclei and Lymphocytes...",
    description = "Finds, classes and measures the nuclei of H&E images.")
public final class NucleiCommand extends DetectionCommand {

  @Override
  protected void execute(Run run) throws IOException {
    NucleusModel detector = loadModel(run).model();
    List<Long> counts =
        forEachImage(
            run,
            Long.class,
            job -> {
              NucleiView view = new NucleiView(job, run, input);
              long count = findNuclei(job, detector, view);
              view.show();
              job.figures().add(new KeyFigure("Nuclei", Long.toString(count)));
              return count;
            });
    if (!counts.isEmpty()) {
      long total = counts.stream().mapToLong(Long::longValue).sum();
      run.note("Found " + total + " nuclei; their tables are in " + run.out() + ".");
    }
  }
}
