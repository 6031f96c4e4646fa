package org.morphogene.report.prognosis;

import java.nio.file.Path;
import java.util.List;
import org.morphogene.expression.prognosis.GroupMeans;
import org.morphogene.expression.prognosis.Predictions;
import org.morphogene.report.Figure;
import org.morphogene.report.HtmlPage;
import org.morphogene.report.prognosis.IntervalPlot.Line;
import org.morphogene.table.TableWriter;

/** Scores and genes by group, as in figures 3 and 6 of Alexe et al. 2009. */
public final class MeansReport {
  private MeansReport() {}

  /** Adds a plot for each measure, and writes them and group_means.csv into the folder. */
  public static void add(HtmlPage page, List<GroupMeans> all, Path folder) {
    List<String> files =
        Predictions.columns("means_", all.stream().map(GroupMeans::measure).toList());
    page.section("Means by " + all.get(0).groupColumn());
    for (int i = 0; i < all.size(); i++) {
      GroupMeans means = all.get(i);
      Figure figure =
          IntervalPlot.ofMeans(
              means.measure(),
              means.groups().stream()
                  .map(
                      group ->
                          new Line(
                              group.name() + " (n = " + group.samples() + ")",
                              group.mean(),
                              Wording.interval(group.mean()),
                              false))
                  .toList());
      figure.save(folder, files.get(i));
      page.figure(figure, "Mean of " + means.measure() + " with its 95% confidence interval.");
    }
    TableWriter.write(
        folder.resolve("group_means.csv"),
        List.of("measure", "group", "samples", "mean", "low", "high"),
        out -> {
          for (GroupMeans means : all) {
            for (GroupMeans.Group group : means.groups()) {
              out.text(means.measure()).text(group.name()).integer(group.samples());
              out.significant(group.mean().estimate(), 7).significant(group.mean().low(), 7);
              out.significant(group.mean().high(), 7).endRow();
            }
          }
        });
  }
}
