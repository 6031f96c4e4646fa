package org.morphogene.report.subtype;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.morphogene.cluster.Consensus;
import org.morphogene.cluster.Recommendation;
import org.morphogene.expression.prognosis.outcome.SurvivalSummary;
import org.morphogene.expression.subtype.Her2Status;
import org.morphogene.expression.subtype.SubtypeModel;
import org.morphogene.expression.subtype.SubtypeStudy;
import org.morphogene.expression.subtype.Subtypes;

/** The content of summary.json. For a split cohort, both values of k are sums over the parts. */
public record SubtypeSummary(
    int recommendedK,
    int k,
    int samples,
    int genes,
    List<Part> parts,
    @Nullable SurvivalSummary survival) {

  /** Samples that were clustered together; {@code evidence} is null if they were too few. */
  public record Part(
      Her2Status her2,
      int samples,
      int selectedGenes,
      int firstCluster,
      int[] clusterSizes,
      double coreShare,
      double leaveOneOutAccuracy,
      Map<String, Double> methodWeights,
      @Nullable Recommendation evidence) {}

  public static SubtypeSummary of(
      SubtypeStudy study, SubtypeModel model, @Nullable SurvivalSummary survival) {
    return new SubtypeSummary(
        study.recommendedK(),
        study.clusterCount(),
        study.data().matrix().sampleCount(),
        study.data().matrix().geneCount(),
        IntStream.range(0, study.parts().size())
            .mapToObj(p -> part(study.parts().get(p), model.parts().get(p).leaveOneOut()))
            .toList(),
        survival);
  }

  private static Part part(SubtypeStudy.Part part, double leaveOneOut) {
    Subtypes found = part.subtypes();
    Consensus chosen = part.chosen();
    Map<String, Double> weights = new LinkedHashMap<>();
    chosen.weights().forEach((method, w) -> weights.put(method.name().toLowerCase(Locale.ROOT), w));
    return new Part(
        part.her2(),
        part.samples().length,
        found == null ? 0 : found.genes().length,
        part.firstCluster(),
        chosen.sizes(),
        chosen.coreShare(),
        leaveOneOut,
        weights,
        found == null ? null : found.recommendation());
  }
}
