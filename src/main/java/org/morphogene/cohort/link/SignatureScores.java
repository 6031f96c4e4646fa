package org.morphogene.cohort.link;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.morphogene.expression.ExpressionMatrix;
import org.morphogene.expression.GeneSet;
import org.morphogene.expression.Notes;
import org.morphogene.expression.prognosis.Panel;
import org.morphogene.expression.prognosis.ReferenceCohort;
import org.morphogene.expression.prognosis.Signature;
import org.morphogene.expression.prognosis.Signatures.Published;
import org.morphogene.table.CellText;

/** The signatures that image features are set against. */
public final class SignatureScores {
  /** The genes of Teschendorff and Caldas's module that rise with the immune response. */
  public static final GeneSet IMMUNE_MODULE =
      new GeneSet(
          "immune_module", "", List.of("HLA-F", "IGLC2", "LY9", "TNFRSF17", "XCL2", "C1QA"));

  private SignatureScores() {}

  /** A row for each published signature and each set, if the table has over half of its genes. */
  public static ExpressionMatrix of(ExpressionMatrix genes, List<GeneSet> sets, Notes notes)
      throws IOException {
    List<Signature> signatures = new ArrayList<>(List.of(meanOf(IMMUNE_MODULE)));
    for (Published published : Published.values()) {
      signatures.add(published.load());
    }
    sets.forEach(set -> signatures.add(meanOf(set)));
    List<String> names = new ArrayList<>();
    List<double[]> scores = new ArrayList<>();
    List<String> skipped = new ArrayList<>();
    for (Signature signature : signatures) {
      List<String> wanted = signature.genes().stream().flatMap(List::stream).toList();
      Panel panel = Panel.of(signature.genes(), genes, ReferenceCohort.of("", genes, wanted));
      if (panel.hasEnough()) {
        names.add(signature.name());
        scores.add(signature.score(panel).scores().get(0).values());
      } else {
        skipped.add(signature.name());
      }
    }
    if (!skipped.isEmpty()) {
      notes.note("Not scored, for lack of genes: " + CellText.list(skipped) + ".");
    }
    return new ExpressionMatrix(names, genes.samples(), scores.toArray(double[][]::new));
  }

  private static Signature meanOf(GeneSet set) {
    double[] weights = set.genes().stream().mapToDouble(gene -> 1.0 / set.genes().size()).toArray();
    return new Signature(
        set.name(),
        Signature.Kind.WEIGHTS,
        set.genes().stream().map(List::of).toList(),
        List.of(set.name()),
        new double[][] {weights});
  }
}
