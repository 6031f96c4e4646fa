package org.morphogene.command.cohort;

import java.nio.file.Path;
import java.util.List;
import org.morphogene.command.Example;

/** On a small synthetic cohort. */
public final class ClassifyCommandExample implements Example {
  @Override
  public List<String> arguments(Path folder) {
    Tables tables = Tables.in(folder, 12);
    return List.of(
        tables.features().toString(), "--model", tables.train("train-classifier").toString());
  }
}
