package org.morphogene.command.expression;

import java.nio.file.Path;
import java.util.List;
import org.morphogene.cluster.SyntheticGroups;
import org.morphogene.command.Example;
import org.morphogene.expression.subtype.SubtypeModel;
import org.morphogene.expression.subtype.SyntheticCohort;

public final class AssignSubtypesCommandExample implements Example {
  @Override
  public List<String> arguments(Path folder) {
    var matrix = SyntheticCohort.matrix(SyntheticGroups.planted(16, 2, 1));
    Path model = folder.resolve("model.json");
    SubtypeModel.of(SyntheticCohort.quickStudy(matrix, 2), false).write(model);
    Path table = SyntheticCohort.write(matrix, folder.resolve("cohort.tsv"));
    return List.of(table.toString(), "--model", model.toString());
  }
}
