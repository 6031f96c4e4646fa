package org.morphogene.fiji;

import ij.IJ;
import ij.WindowManager;
import java.awt.GraphicsEnvironment;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.morphogene.command.Definition;
import org.morphogene.command.UsageException;
import org.morphogene.table.Table;

/**
 * What macros reach through {@code call("org.morphogene.fiji.Macros.NAME", ...)}. ImageJ's own
 * dialogs and tables would have to be set up in every macro, and need a screen.
 */
public final class Macros {
  private Macros() {}

  /**
   * The macro's argument or, if that is empty, what the user enters in the command's dialog. Empty
   * after Cancel.
   */
  public static String options(String label, String argument) {
    if (!argument.isBlank()) {
      return argument;
    }
    if (GraphicsEnvironment.isHeadless()) {
      IJ.log("Without a screen there is no dialog, so give the macro the options of " + label);
      return "";
    }
    return OptionsDialog.ask(command(label), WindowManager.getCurrentImage())
        .map(MacroOptions::write)
        .orElse("");
  }

  /** The output folder that these options name. */
  public static String out(String label, String options) {
    Definition command = command(label);
    return command.options().stream()
        .filter(option -> option.key().equals("out"))
        .flatMap(option -> option.texts(MacroOptions.read(command, options)).stream())
        .collect(Collectors.joining());
  }

  /** A table's column, with a line for each row. An empty cell gives NaN. */
  public static String column(String file, String name) {
    Table table = Table.read(Path.of(file));
    return table.texts(table.column(name)).stream()
        .map(cell -> cell.isEmpty() ? "NaN" : cell.replaceAll("\\R", " "))
        .collect(Collectors.joining("\n"));
  }

  private static Definition command(String label) {
    return Definition.all().stream()
        .filter(command -> command.label().equals(label))
        .findAny()
        .orElseThrow(() -> new UsageException("MorphoGene has no command \"" + label + "\"."));
  }
}
