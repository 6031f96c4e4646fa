package org.morphogene.expression.subtype;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.morphogene.cluster.Ensemble;
import org.morphogene.cluster.Method;
import org.morphogene.cluster.Resampling;
import org.morphogene.cluster.SyntheticGroups;
import org.morphogene.core.Work;
import org.morphogene.expression.Dataset;
import org.morphogene.expression.ExpressionMatrix;
import org.morphogene.expression.Notes;
import org.morphogene.table.Table;
import org.morphogene.table.TableWriter;

/** Planted groups as a table of log2 expression: genes G0, G1, ... and samples S0, S1, ... */
public final class SyntheticCohort {
  private SyntheticCohort() {}

  /** Each gene gets a level of its own, between 5 and 11. */
  public static ExpressionMatrix matrix(SyntheticGroups groups) {
    float[][] variables = groups.variables();
    double[][] values = new double[variables.length][groups.labels().length];
    for (int g = 0; g < values.length; g++) {
      int gene = g;
      Arrays.setAll(values[g], i -> 8 + 3 * Math.sin(gene * 1.7) + variables[gene][i]);
    }
    return new ExpressionMatrix(names("G", values.length), names("S", values[0].length), values);
  }

  public static Dataset dataset(ExpressionMatrix matrix) {
    List<List<String>> ids = matrix.samples().stream().map(List::of).toList();
    return new Dataset("synthetic", matrix, Table.of("ids", List.of("sample"), ids), List.of());
  }

  /** In k clusters, by a small ensemble. */
  public static SubtypeStudy quickStudy(ExpressionMatrix matrix, int k) {
    var ensemble =
        new Ensemble.Settings(
            EnumSet.of(Method.KMEANS, Method.WARD), new Resampling(5, 5, 5, 5), k, 0.75, true);
    var settings = new SubtypeSettings(ensemble, OptionalInt.of(k), 0.25, false, true);
    Cohort cohort = Cohort.normalised(dataset(matrix), true, Notes.NONE);
    return SubtypeStudy.of(cohort, settings, 1, Work.serial(), Notes.NONE);
  }

  public static Path write(ExpressionMatrix matrix, Path file) {
    TableWriter.write(
        file,
        Stream.concat(Stream.of("gene"), matrix.samples().stream()).toList(),
        out -> {
          for (int g = 0; g < matrix.geneCount(); g++) {
            out.text(matrix.genes().get(g));
            Arrays.stream(matrix.values()[g]).forEach(value -> out.fixed(value, 3));
            out.endRow();
          }
        });
    return file;
  }

  private static List<String> names(String prefix, int count) {
    return IntStream.range(0, count).mapToObj(i -> prefix + i).toList();
  }
}
