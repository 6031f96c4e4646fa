package org.morphogene.command.image;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.morphogene.command.Run;
import org.morphogene.command.UsageException;
import org.morphogene.histology.biopsy.BiopsyModel;
import org.morphogene.report.HtmlPage.KeyFigure;
import org.morphogene.report.image.CancerMaps;
import org.morphogene.report.image.OutlineReport;
import org.morphogene.report.image.Outlines;
import org.morphogene.table.Decimals;
import org.morphogene.table.Json;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** The biopsy detector: probability maps from coarse to fine, and regions. */
@Plugin(
    type = Command.class,
    name = "cancer-by-texture",
    menuPath = "Plugins>MorphoGene>Slides>Find Cancer by Texture (Biopsy)...",
    description = "Maps the probability of cancer from texture, coarse to fine, and outlines it.")
public final class CancerByTextureCommand extends ImageCommand {

  @Parameter(
      label = "Model",
      description = "A model.json from Train Cancer by Texture. None is built in.",
      required = false)
  @Nullable Path model;

  @Parameter(
      label = "Threshold",
      description = "The probability from which tissue is called cancer; lower finds more.",
      min = "0.01",
      max = "0.99")
  double threshold = BiopsyModel.USUAL_THRESHOLD;

  @Parameter(label = "Stains", description = StainChoice.DESCRIPTION, required = false)
  @Nullable Path stains;

  private record Detector(BiopsyModel model, String name, String sha256, StainChoice stains) {}

  @Override
  protected void execute(Run run) throws IOException {
    if (model == null) {
      throw new UsageException(
          "No cancer model is built in; outline the cancer on a few of your slides, run"
              + " train-cancer-by-texture (Train Cancer by Texture) on them, and give its model.json"
              + " with --model.");
    }
    Detector detector =
        new Detector(
            BiopsyModel.read(model),
            model.toString(),
            Json.checksum(model),
            StainChoice.of(stains, run));
    run.usedModel(detector.name(), detector.sha256());
    AnalyzeCommand.offerReports(
        run, forEachImage(run, String.class, job -> detect(job, detector, run)));
  }

  private String detect(ImageJob job, Detector detector, Run run) throws IOException {
    CancerMaps maps =
        new CancerMaps(
            job.slide(),
            detector
                .model()
                .detect(
                    job.slide(),
                    job.tissue(),
                    detector.stains().of(job),
                    threshold,
                    tile,
                    job.work()));
    List<Path> files = maps.write(job.folder(), job.work());
    MapWindow.show(run, input, job.name(), "probability", maps.raster(), files);
    Outlines regions = maps.regions(threshold);
    OutlineOutputs.write(regions, job, run, input);
    job.figures()
        .add(new KeyFigure("Cancer in mm²", Decimals.significant(regions.areaUm2() / 1e6, 3)));
    List<KeyFigure> settings =
        new ArrayList<>(
            AnalyzeCommand.settings(job.slide(), "texture", detector.name(), detector.sha256()));
    settings.add(0, new KeyFigure("Threshold", Decimals.shortest(threshold)));
    Path report = job.folder().resolve(AnalyzeCommand.REPORT_FILE);
    new OutlineReport(
            job.name(), "Cancer found by texture.", job.slide(), job.tissue(), regions, settings)
        .write(report, List.of(), job.tissue().areaUm2() > 0 ? maps::addTo : page -> {});
    return job.name();
  }
}
