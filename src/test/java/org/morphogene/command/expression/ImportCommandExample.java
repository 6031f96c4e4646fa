package org.morphogene.command.expression;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.morphogene.command.Example;

public final class ImportCommandExample implements Example {
  @Override
  public List<String> arguments(Path folder) throws IOException {
    Path table =
        Files.writeString(
            folder.resolve("synthetic.csv"), "gene,a,b,c\nESR1,512,64,8\nERBB2,4,NA,1024\n");
    Path clinical = Files.writeString(folder.resolve("patients.csv"), "id,er\na,1\nb,0\nc,0\n");
    return List.of(
        table.toString(), "--clinical", clinical.toString(), "--where", "er=0", "--log2");
  }
}
