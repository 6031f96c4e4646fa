package org.morphogene.report.image;

import java.awt.geom.Path2D;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.morphogene.core.Feature;
import org.morphogene.histology.glands.Gland;
import org.morphogene.histology.glands.GlandMeasurements;
import org.morphogene.histology.glands.cancer.CancerTraining.Validation;
import org.morphogene.report.Figure;
import org.morphogene.report.HtmlPage;
import org.morphogene.report.HtmlPage.KeyFigure;
import org.morphogene.report.Palette;
import org.morphogene.report.RocPlot;
import org.morphogene.report.image.OutlineReport.Marks;
import org.morphogene.stats.Ranks;
import org.morphogene.table.Decimals;
import org.morphogene.table.Json;

/** What whole-mount detection shows of its lumens and of its cross-validation. */
public final class CancerByGlandsReport {
  private static final List<Feature> LUMEN_FEATURES =
      List.of(
          GlandMeasurements.OF_GLAND.get(0),
          new Feature("p_cancer_alone", "", "Probability of cancer from its own measurements."),
          new Feature("p_cancer", "", "Its score in the Markov field."));

  /** Counts are of lumens; sensitivity and specificity are in the field, at a threshold of 0.5. */
  public record Summary(
      int folds,
      long malignant,
      long benign,
      double aucAlone,
      double aucInField,
      double sensitivity,
      double specificity) {}

  private CancerByGlandsReport() {}

  public static Outlines lumens(List<Gland> lumens, double[] alone, double[] inField) {
    List<Outlines.Item> items =
        IntStream.range(0, lumens.size())
            .mapToObj(
                i -> {
                  Gland lumen = lumens.get(i);
                  double[] values = {lumen.geometry().area(), alone[i], inField[i]};
                  return new Outlines.Item(lumen.outline(), lumen.geometry(), values);
                })
            .toList();
    return new Outlines("lumens", "Lumen", Palette.INK, LUMEN_FEATURES, items);
  }

  public static List<Marks> marks(List<Gland> lumens, double[] scores, double threshold) {
    Marks benign = new Marks(new Path2D.Double(), Palette.SKY, "Lumen called benign");
    Marks malignant = new Marks(new Path2D.Double(), Palette.ORANGE, "Lumen called malignant");
    for (int i = 0; i < scores.length; i++) {
      (scores[i] >= threshold ? malignant : benign).shapes().append(lumens.get(i).outline(), false);
    }
    return List.of(benign, malignant);
  }

  /** Writes cross_validation.json, the ROC curves and report.html. */
  public static Summary write(Validation validation, Path folder) {
    boolean[] truth = validation.malignant();
    double[] scores = validation.inField();
    long malignant = IntStream.range(0, truth.length).filter(i -> truth[i]).count();
    long benign = truth.length - malignant;
    Summary summary =
        new Summary(
            validation.folds(),
            malignant,
            benign,
            Ranks.auc(validation.alone(), truth),
            Ranks.auc(scores, truth),
            IntStream.range(0, truth.length).filter(i -> truth[i] && scores[i] >= 0.5).count()
                / (double) malignant,
            IntStream.range(0, truth.length).filter(i -> !truth[i] && scores[i] < 0.5).count()
                / (double) benign);
    Json.write(folder.resolve("cross_validation.json"), summary);
    Figure curves =
        RocPlot.of(
            List.of(
                new RocPlot.Curve("Alone", validation.alone(), truth),
                new RocPlot.Curve("In the field", scores, truth)));
    curves.save(folder, "roc");
    new HtmlPage("Cancer by glands", "Cross-validation by patient. For research use only.")
        .keyFigures(
            List.of(
                new KeyFigure("Lumens in cancer", SlideReport.count((double) malignant)),
                new KeyFigure("Other lumens", SlideReport.count((double) benign)),
                new KeyFigure("Sensitivity at 0.5", Decimals.fixed(summary.sensitivity(), 2)),
                new KeyFigure("Specificity at 0.5", Decimals.fixed(summary.specificity(), 2))))
        .figure(
            curves,
            "Each lumen is scored by a model that was not trained on its patient (%s folds): by its own measurements alone, and in the Markov field of its neighbours."
                .formatted(summary.folds()))
        .write(folder.resolve("report.html"));
    return summary;
  }
}
