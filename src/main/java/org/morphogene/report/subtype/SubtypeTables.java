package org.morphogene.report.subtype;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.morphogene.cluster.Consensus;
import org.morphogene.expression.subtype.Assignment;
import org.morphogene.expression.subtype.Enrichment;
import org.morphogene.expression.subtype.Her2Status;
import org.morphogene.expression.subtype.Markers;
import org.morphogene.expression.subtype.SubtypeModel;
import org.morphogene.expression.subtype.SubtypeStudy;
import org.morphogene.expression.subtype.SubtypeStudy.Part;
import org.morphogene.expression.subtype.Subtypes;
import org.morphogene.table.TableWriter;

/** The CSV files of a study, and of the samples that its model places. */
public final class SubtypeTables {
  private static final int DIGITS = 4;

  private SubtypeTables() {}

  /** Writes clusters.csv, markers.csv, and each part's consensus.csv and clusters_by_k.csv. */
  public static void write(SubtypeStudy study, Path folder) {
    List<String> header = new ArrayList<>(List.of("sample", "cluster", "core", "agreement"));
    if (study.isSplit()) {
      header.add("her2");
    }
    TableWriter.write(folder.resolve("clusters.csv"), header, out -> clusters(study, out));
    TableWriter.write(
        folder.resolve("markers.csv"),
        List.of("cluster", "gene", "signal_to_noise", "log2_difference", "p", "fdr"),
        out ->
            study.markers().forEach((cluster, markers) -> markers(study, cluster, markers, out)));
    for (Part part : study.parts()) {
      Subtypes found = part.subtypes();
      if (found != null) {
        List<String> samples =
            Arrays.stream(part.samples()).mapToObj(study.data().matrix().samples()::get).toList();
        consensus(found, samples, folder.resolve(fileName("consensus", part) + ".csv"));
        byK(found, samples, folder.resolve(fileName("clusters_by_k", part) + ".csv"));
      }
    }
  }

  /** The sets of each cluster, by its number. */
  public static void writeEnrichment(Map<Integer, List<Enrichment>> enrichment, Path file) {
    TableWriter.write(
        file,
        List.of("cluster", "set", "set_size", "overlap", "fold", "p", "fdr", "genes"),
        out -> enrichment.forEach((cluster, sets) -> sets.forEach(set -> row(cluster, set, out))));
  }

  public static void writeAssignments(
      SubtypeModel model, List<String> samples, List<Assignment> assignments, Path file) {
    List<String> header = new ArrayList<>(List.of("sample", "cluster", "confidence", "distance"));
    IntStream.rangeClosed(1, model.clusterCount()).forEach(cluster -> header.add("p_" + cluster));
    if (model.isSplit()) {
      header.add("her2");
    }
    TableWriter.write(
        file,
        header,
        out -> {
          for (int i = 0; i < samples.size(); i++) {
            Assignment found = assignments.get(i);
            out.text(samples.get(i)).integer(found.cluster());
            out.fixed(found.confidence(), DIGITS).fixed(found.distance(), DIGITS);
            Arrays.stream(found.probabilities()).forEach(p -> out.fixed(p, DIGITS));
            endRow(found.her2(), out);
          }
        });
  }

  static String fileName(String stem, Part part) {
    return part.her2() == Her2Status.ANY ? stem : stem + "_her2_" + part.her2().label();
  }

  private static void clusters(SubtypeStudy study, TableWriter out) {
    List<String> samples = study.data().matrix().samples();
    List<Consensus> chosen = study.parts().stream().map(Part::chosen).toList();
    for (int sample = 0; sample < samples.size(); sample++) {
      for (int p = 0; p < chosen.size(); p++) {
        Part part = study.parts().get(p);
        int i = Arrays.binarySearch(part.samples(), sample);
        if (i >= 0) {
          Consensus own = chosen.get(p);
          out.text(samples.get(sample)).integer(part.firstCluster() + own.labels()[i]);
          out.text(Boolean.toString(own.core()[i])).fixed(own.agreement()[i], DIGITS);
          endRow(part.her2(), out);
        }
      }
    }
  }

  private static void endRow(Her2Status her2, TableWriter out) {
    (her2 == Her2Status.ANY ? out : out.text(her2.label())).endRow();
  }

  private static void markers(SubtypeStudy study, int cluster, Markers markers, TableWriter out) {
    for (int gene : markers.ranking()) {
      out.integer(cluster).text(study.data().matrix().genes().get(gene));
      out.fixed(markers.signalToNoise()[gene], DIGITS).fixed(markers.difference()[gene], DIGITS);
      out.significant(markers.p()[gene], DIGITS).significant(markers.fdr()[gene], DIGITS).endRow();
    }
  }

  private static void row(int cluster, Enrichment set, TableWriter out) {
    out.integer(cluster).text(set.set()).integer(set.size()).integer(set.genes().size());
    out.significant(set.fold(), DIGITS).significant(set.p(), DIGITS).significant(set.fdr(), DIGITS);
    out.text(String.join(" ", set.genes())).endRow();
  }

  private static void consensus(Subtypes found, List<String> samples, Path file) {
    TableWriter.write(
        file,
        afterSample(samples.stream()),
        out -> {
          for (int i = 0; i < samples.size(); i++) {
            out.text(samples.get(i));
            for (float agreement : found.agreement().rows()[i]) {
              out.fixed(agreement, 3);
            }
            out.endRow();
          }
        });
  }

  private static void byK(Subtypes found, List<String> samples, Path file) {
    TableWriter.write(
        file,
        afterSample(found.byK().stream().map(consensus -> "k" + consensus.k())),
        out -> {
          for (int i = 0; i < samples.size(); i++) {
            out.text(samples.get(i));
            for (Consensus consensus : found.byK()) {
              out.integer(consensus.labels()[i] + 1L);
            }
            out.endRow();
          }
        });
  }

  private static List<String> afterSample(Stream<String> columns) {
    return Stream.concat(Stream.of("sample"), columns).toList();
  }
}
