package org.morphogene.report.image;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.morphogene.report.HtmlPage;
import org.morphogene.report.HtmlPage.KeyFigure;
import org.morphogene.report.HtmlPage.Link;

/** The page of a batch: a row for each image, with a link to its results. */
public final class CohortPage {
  private final List<String> columns = new ArrayList<>();
  private final List<ImageSummary> summaries = new ArrayList<>();
  private final List<Link> links = new ArrayList<>();
  private final List<List<String>> failures = new ArrayList<>();

  public void add(String name, ImageSummary summary) {
    summaries.add(summary);
    links.add(new Link(name, name + "/" + summary.mainFile()));
    summary.figures().stream()
        .map(KeyFigure::label)
        .filter(label -> !columns.contains(label))
        .forEachOrdered(columns::add);
  }

  public void addFailure(String input, String reason) {
    failures.add(List.of(input, reason));
  }

  public void write(Path file, String title) {
    long doubtful = summaries.stream().filter(each -> !each.warnings().isEmpty()).count();
    HtmlPage page =
        new HtmlPage(title, "The images of this run.")
            .keyFigures(
                List.of(
                    new KeyFigure("Finished", SlideReport.count(summaries.size())),
                    new KeyFigure("With warnings", SlideReport.count((double) doubtful)),
                    new KeyFigure("Failed", SlideReport.count(failures.size()))));
    if (!failures.isEmpty()) {
      page.section("Failed").table(List.of("Input", "Reason"), failures);
    }
    if (!summaries.isEmpty()) {
      page.section("Finished")
          .linkedTable(
              Stream.concat(Stream.of("Image"), columns.stream()).toList(),
              links,
              summaries.stream().map(this::cells).toList());
    }
    if (doubtful > 0) {
      page.section("Warnings")
          .bullets(summaries.stream().flatMap(each -> each.warnings().stream()).toList());
    }
    page.write(file);
  }

  private List<String> cells(ImageSummary summary) {
    List<String> cells = new ArrayList<>(columns.stream().map(column -> "").toList());
    summary.figures().forEach(each -> cells.set(columns.indexOf(each.label()), each.value()));
    return cells;
  }
}
