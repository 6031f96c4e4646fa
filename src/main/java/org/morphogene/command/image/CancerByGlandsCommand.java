package org.morphogene.command.image;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.morphogene.command.Run;
import org.morphogene.command.UsageException;
import org.morphogene.histology.glands.Gland;
import org.morphogene.histology.glands.cancer.CancerModel;
import org.morphogene.histology.glands.cancer.Sites;
import org.morphogene.histology.glands.cancer.Territories;
import org.morphogene.report.image.CancerByGlandsReport;
import org.morphogene.report.image.OutlineReport;
import org.morphogene.report.image.Outlines;
import org.morphogene.slide.Slide;
import org.morphogene.table.Decimals;
import org.morphogene.table.Json;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Whole-mount detection. */
@Plugin(
    type = Command.class,
    name = "cancer-by-glands",
    menuPath = "Plugins>MorphoGene>Slides>Find Cancer by Glands (Whole Mount)...",
    description = "Outlines regions of cancer from the sizes and neighbours of gland lumens.")
public final class CancerByGlandsCommand extends ImageCommand {
  /** Lumens on pixels this much wider than in training have other sizes. */
  private static final double MOST_COARSER = 1.3;

  @Parameter(
      label = "Model",
      description = "A model.json from Train Cancer by Glands. None is built in.",
      required = false)
  @Nullable Path model;

  @Parameter(
      label = "Threshold",
      description = "Lumens that score at least this are malignant; lower it to miss less cancer.",
      min = "0",
      max = "1")
  double threshold = 0.5;

  @Override
  protected void execute(Run run) throws IOException {
    if (model == null) {
      throw new UsageException(
          "No cancer model is built in; outline the cancer on a few of your slides, run train-cancer-by-glands (Train Cancer by Glands) on them, and give its model.json with --model.");
    }
    CancerModel classifier = CancerModel.read(model);
    String name = model.toString();
    String sha256 = Json.checksum(model);
    run.usedModel(name, sha256);
    AnalyzeCommand.offerReports(
        run, forEachImage(run, String.class, job -> process(job, classifier, name, sha256, run)));
  }

  private String process(ImageJob job, CancerModel classifier, String name, String sha256, Run run)
      throws IOException {
    Slide slide = job.slide();
    double trainedUm = classifier.lumens().umPerPx();
    if (classifier.lumens().umPerPxOn(slide) > MOST_COARSER * trainedUm) {
      job.warn(
          "%s is coarser than the %s µm per pixel that the model learnt at, so small lumens are missed; train on images like it."
              .formatted(job.name(), Decimals.significant(trainedUm, 2)));
    }
    List<Gland> lumens = classifier.lumens().find(slide, job.tissue(), tile, job.work()).list();
    Sites sites = Sites.of(lumens.stream().map(Gland::geometry).toList());
    double[] scores = classifier.inField(sites);
    Territories territories = new Territories(sites.lumens(), scores, slide, job.tissue());
    Outlines regions =
        Outlines.cancerRegions(
            territories.regions(threshold), Territories.CELL, territories::meanScore);
    CancerByGlandsReport.lumens(lumens, classifier.alone(sites), scores)
        .writeTable(job.folder().resolve("lumens.csv"), slide.pixelSize());
    OutlineOutputs.write(regions, job, run, input);
    new OutlineReport(
            job.name(),
            "Regions of cancer, from the lumens of glands.",
            slide,
            job.tissue(),
            regions,
            AnalyzeCommand.settings(
                slide, "lumens in a Markov field, threshold " + threshold, name, sha256))
        .write(
            job.folder().resolve(AnalyzeCommand.REPORT_FILE),
            CancerByGlandsReport.marks(lumens, scores, threshold),
            page -> {});
    return job.name();
  }
}
