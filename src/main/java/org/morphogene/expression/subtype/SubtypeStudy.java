package org.morphogene.expression.subtype;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.morphogene.cluster.Consensus;
import org.morphogene.core.InputException;
import org.morphogene.core.Work;
import org.morphogene.expression.Dataset;
import org.morphogene.expression.Notes;

/** A normalised cohort, whole or split by HER2 status, and the subtypes of each part. */
public record SubtypeStudy(Cohort cohort, List<Part> parts) {

  /**
   * Samples that were clustered together.
   *
   * @param samples their columns in the cohort
   * @param firstCluster the number of its first cluster; the numbers run on through the parts
   * @param subtypes null if the samples were too few to divide
   */
  public record Part(
      Her2Status her2, int[] samples, int firstCluster, @Nullable Subtypes subtypes) {

    public Consensus chosen() {
      return subtypes == null ? Consensus.undivided(samples.length) : subtypes.chosen();
    }

    public int recommendedK() {
      return subtypes == null ? 1 : subtypes.recommendation().k();
    }
  }

  public static SubtypeStudy of(
      Cohort cohort, SubtypeSettings settings, long seed, Work work, Notes notes) {
    Dataset data = cohort.data();
    List<Her2Status> statuses = cohort.statuses();
    int n = statuses.size();
    int needed = Math.max(Subtypes.FEWEST_SAMPLES, 2 * settings.k().orElse(1));
    data.requireSamples(needed);
    List<Part> parts = new ArrayList<>();
    int nextCluster = 1;
    for (Her2Status status : statuses.stream().distinct().sorted().toList()) {
      int[] samples = IntStream.range(0, n).filter(i -> statuses.get(i) == status).toArray();
      Subtypes subtypes = null;
      if (samples.length < needed) {
        notes.warn(
            "The %s part has %s and needs %s to be divided, so it stays one cluster."
                .formatted(status.title(), Notes.count(samples.length, "sample"), needed));
      } else {
        var matrix = samples.length == n ? data.matrix() : data.matrix().selectSamples(samples);
        subtypes = Subtypes.find(matrix.values(), settings, seed, work);
      }
      Part part = new Part(status, samples, nextCluster, subtypes);
      parts.add(part);
      nextCluster += part.chosen().k();
    }
    if (parts.stream().allMatch(part -> part.subtypes == null)) {
      throw new InputException(
          "Split by HER2, no part of %s has the %s samples needed."
              .formatted(data.source(), needed));
    }
    return new SubtypeStudy(cohort, parts);
  }

  public Dataset data() {
    return cohort.data();
  }

  public boolean isSplit() {
    return parts.get(0).her2 != Her2Status.ANY;
  }

  public int clusterCount() {
    return parts.stream().mapToInt(part -> part.chosen().k()).sum();
  }

  public int recommendedK() {
    return parts.stream().mapToInt(Part::recommendedK).sum();
  }

  /** Each sample's cluster, counted from 1. */
  public List<String> labels() {
    int[] clusters = new int[data().matrix().sampleCount()];
    for (Part part : parts) {
      int[] labels = part.chosen().labels();
      for (int i = 0; i < labels.length; i++) {
        clusters[part.samples[i]] = part.firstCluster + labels[i];
      }
    }
    return Arrays.stream(clusters).mapToObj(Integer::toString).toList();
  }

  /** By the number of each cluster that has a sibling to be compared with. */
  public Map<Integer, Markers> markers() {
    Map<Integer, Markers> markers = new TreeMap<>();
    for (Part part : parts) {
      for (int c = 0; part.subtypes != null && c < part.subtypes.markers().size(); c++) {
        markers.put(part.firstCluster + c, part.subtypes.markers().get(c));
      }
    }
    return markers;
  }

  /** The rows that any part was clustered on. */
  IntStream selectedGenes() {
    return parts.stream()
        .map(Part::subtypes)
        .flatMapToInt(found -> found == null ? IntStream.empty() : Arrays.stream(found.genes()));
  }
}
