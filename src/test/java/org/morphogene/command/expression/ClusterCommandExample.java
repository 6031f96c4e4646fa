package org.morphogene.command.expression;

import java.nio.file.Path;
import java.util.List;
import org.morphogene.cluster.SyntheticGroups;
import org.morphogene.command.Example;
import org.morphogene.expression.subtype.SyntheticCohort;

public final class ClusterCommandExample implements Example {
  @Override
  public List<String> arguments(Path folder) {
    var matrix = SyntheticCohort.matrix(SyntheticGroups.planted(16, 2, 1));
    Path table = SyntheticCohort.write(matrix, folder.resolve("cohort.tsv"));
    return List.of(table.toString(), "--max-k", "3", "--resamples", "3,3,3,3");
  }
}
