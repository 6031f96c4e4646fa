package org.morphogene.fiji;

import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;

import ij.IJ;
import ij.Macro;
import ij.Menus;
import ij.WindowManager;
import ij.macro.Interpreter;
import ij.plugin.PlugIn;
import java.awt.HeadlessException;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.morphogene.command.Definition;
import org.scijava.Context;
import org.scijava.command.CommandService;
import org.scijava.platform.PlatformService;

/**
 * Runs macros in ImageJ's real interpreter. It stands in for imagej-legacy, which is not on Maven
 * Central, and does as that does: a menu label starts the SciJava command on a pool thread, and an
 * exception from there does not stop the macro.
 */
public final class MacroBridge implements PlugIn {
  static final CommandService COMMANDS =
      new Context(CommandService.class, PlatformService.class).service(CommandService.class);

  static {
    try {
      IJ.run("Close All");
    } catch (HeadlessException e) {
      // Expected without a screen; it leaves an empty table of commands.
    }
    @SuppressWarnings("unchecked")
    Map<String, String> menu = Menus.getCommands();
    for (Definition command :
        Stream.concat(Definition.all().stream(), Stream.of(Probe.DEFINITION)).toList()) {
      menu.put(
          command.label(), MacroBridge.class.getName() + "(\"" + command.type().getName() + "\")");
    }
  }

  /** Runs a macro that must reach its end, and gives what it returns. */
  public static String ok(String macro, String argument) {
    Interpreter interpreter = new Interpreter();
    String result = interpret(interpreter, macro, argument);
    assertNull(interpreter.getErrorMessage());
    return result;
  }

  /** Runs a macro that must be stopped before its end, and gives the message. */
  public static String error(String macro) {
    Interpreter interpreter = new Interpreter();
    assertNull(interpret(interpreter, macro + "\nreturn \"went on\";", ""));
    assertNotNull(interpreter.getErrorMessage());
    return interpreter.getErrorMessage();
  }

  /** The macro line that runs a command. */
  public static String line(Definition command, String options) {
    return "run(\"%s\", \"%s\");".formatted(command.label(), options.replace("\\", "\\\\"));
  }

  private static String interpret(Interpreter interpreter, String macro, String argument) {
    String name = Thread.currentThread().getName();
    Thread.currentThread().setName("Run$_" + name);
    // Otherwise an error waits in a dialog.
    interpreter.setIgnoreErrors(true);
    try {
      return interpreter.run("setBatchMode(true); " + macro, argument);
    } finally {
      for (int id : Interpreter.getBatchModeImageIDs()) {
        Interpreter.removeBatchModeImage(Interpreter.getBatchModeImage(id));
      }
      Interpreter.batchMode = false;
      Macro.setOptions(null);
      WindowManager.setTempCurrentImage(null);
      Thread.currentThread().setName(name);
    }
  }

  @Override
  public void run(String className) {
    try {
      COMMANDS.run(className, true).get();
    } catch (InterruptedException | ExecutionException e) {
      throw new IllegalStateException(e);
    }
  }
}
