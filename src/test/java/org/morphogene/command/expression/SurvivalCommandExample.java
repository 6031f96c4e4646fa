package org.morphogene.command.expression;

import java.nio.file.Path;
import java.util.List;
import org.morphogene.command.Example;

public final class SurvivalCommandExample implements Example {
  @Override
  public List<String> arguments(Path folder) {
    return List.of(
        SyntheticCohort.clinical(folder).toString(),
        "--time",
        "time_years",
        "--event",
        "event",
        "--group",
        "immune");
  }
}
