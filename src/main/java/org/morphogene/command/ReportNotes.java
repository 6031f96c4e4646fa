package org.morphogene.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.morphogene.expression.Notes;
import org.morphogene.report.HtmlPage;

/** Tells the user, and keeps the sentences for the report. */
public final class ReportNotes implements Notes {
  private final Run run;
  private final List<String> notes;
  private final List<String> warnings = new ArrayList<>();

  /** {@code earlier} were told already. */
  public ReportNotes(Run run, List<String> earlier) {
    this.run = run;
    notes = new ArrayList<>(earlier);
  }

  @Override
  public void note(String sentence) {
    notes.add(sentence);
    run.note(sentence);
  }

  @Override
  public void warn(String sentence) {
    warnings.add(sentence);
    run.warn(sentence);
  }

  /** A page that opens with the warnings so far. */
  public HtmlPage startPage(String title, String subtitle) {
    HtmlPage page = new HtmlPage(title, subtitle);
    warnings.forEach(page::note);
    return page;
  }

  /** Ends the page with the notes, writes report.html and offers it. */
  public void publish(HtmlPage page) {
    if (!notes.isEmpty()) {
      page.section("Input").bullets(notes);
    }
    Path file = run.out().resolve("report.html");
    page.write(file);
    run.display().report(file);
  }
}
