package org.morphogene.report.cohort;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.morphogene.cohort.link.Associations;
import org.morphogene.cohort.link.Associations.Pair;
import org.morphogene.expression.ExpressionMatrix;
import org.morphogene.report.HtmlPage;
import org.morphogene.report.prognosis.Wording;
import org.morphogene.table.Decimals;
import org.morphogene.table.TableWriter;

/**
 * The correlations of image features with genes or with signatures.
 *
 * @param noun "gene" or "signature"
 */
public record LinkReport(
    String noun, Associations found, ExpressionMatrix features, ExpressionMatrix targets) {
  private static final int LISTED = 15;
  private static final int PLOTTED = 3;

  /** Beside the discoveries, so that the table is of use when there are none. */
  private static final int BEST_SAVED = 1000;

  public String describe() {
    List<Pair> discoveries = found.discoveries();
    return "%s of %s feature-%s pairs have a false discovery rate of 5%% or less%s."
        .formatted(
            discoveries.size(),
            found.tests(),
            noun,
            discoveries.isEmpty()
                ? ""
                : "; the strongest is %s with %s"
                    .formatted(discoveries.get(0).feature(), discoveries.get(0).target()));
  }

  public void addTo(HtmlPage page) {
    page.section("Features against " + noun + "s").paragraph(describe());
    Set<String> seen = new HashSet<>();
    List<Pair> best =
        found.pairs().stream().filter(pair -> seen.add(pair.target())).limit(LISTED).toList();
    if (best.isEmpty()) {
      return;
    }
    page.sideBySide(
        p ->
            best.stream()
                .filter(pair -> pair.fdr() <= Associations.DISCOVERY)
                .limit(PLOTTED)
                .forEach(pair -> plot(p, pair)));
    page.paragraph("The top " + noun + "s, each with its best feature:")
        .table(
            List.of("Feature", "With", "Patients", "Spearman's ρ", "p", "FDR"),
            best.stream()
                .map(
                    pair ->
                        List.of(
                            pair.feature(),
                            pair.target(),
                            Integer.toString(pair.patients()),
                            Decimals.fixed(pair.rho(), 2),
                            Wording.p(pair.p()),
                            Wording.p(pair.fdr())))
                .toList());
  }

  private void plot(HtmlPage page, Pair pair) {
    page.figure(
        CohortPlots.pairs(
            features.values()[features.genes().indexOf(pair.feature())],
            pair.feature(),
            targets.values()[targets.genes().indexOf(pair.target())],
            pair.target()),
        "ρ = " + Decimals.fixed(pair.rho(), 2) + "; a dot is a patient.");
  }

  /** Writes genes.csv or signatures.csv. */
  public Path save(Path folder) {
    Path file = folder.resolve(noun + "s.csv");
    TableWriter.write(
        file,
        List.of("feature", noun, "patients", "rho", "p", "fdr"),
        out ->
            found.pairs().stream()
                .limit(Math.max(BEST_SAVED, found.discoveries().size()))
                .forEach(
                    pair ->
                        out.text(pair.feature())
                            .text(pair.target())
                            .integer(pair.patients())
                            .fixed(pair.rho(), 4)
                            .significant(pair.p(), 4)
                            .significant(pair.fdr(), 4)
                            .endRow()));
    return file;
  }
}
