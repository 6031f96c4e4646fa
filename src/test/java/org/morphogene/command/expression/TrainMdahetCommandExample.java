package org.morphogene.command.expression;

import java.nio.file.Path;
import java.util.List;
import org.morphogene.command.Example;

public final class TrainMdahetCommandExample implements Example {
  @Override
  public List<String> arguments(Path folder) {
    return List.of(
        SyntheticCohort.expression(folder).toString(),
        "--clinical",
        SyntheticCohort.clinical(folder).toString());
  }
}
