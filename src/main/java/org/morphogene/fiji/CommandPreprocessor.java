package org.morphogene.fiji;

import org.jspecify.annotations.Nullable;
import org.morphogene.command.Definition;
import org.morphogene.command.MorphoCommand;
import org.scijava.Priority;
import org.scijava.module.Module;
import org.scijava.module.process.AbstractPreprocessorPlugin;
import org.scijava.module.process.PreprocessorPlugin;
import org.scijava.plugin.Plugin;

/**
 * Takes MorphoGene's commands away from SciJava's handling of inputs, which in macros blocks on
 * omitted options, reuses remembered ones and reads a bad number as 0. Every input is marked as
 * resolved, and {@link Launch} fills them in. Other commands are left alone.
 */
@Plugin(type = PreprocessorPlugin.class, priority = Priority.EXTREMELY_HIGH)
public final class CommandPreprocessor extends AbstractPreprocessorPlugin {
  /**
   * SciJava makes its preprocessors anew for each run, on the calling thread. Off a macro's thread
   * ImageJ is not touched yet, since Fiji must patch its classes before they are loaded.
   */
  private final @Nullable Caller macro = onMacroThread() ? Caller.current() : null;

  /** ImageJ renames every thread that calls {@code run(...)}. */
  static boolean onMacroThread() {
    return Thread.currentThread().getName().startsWith("Run$_");
  }

  @Override
  public void process(Module module) {
    if (!(module.getDelegateObject() instanceof MorphoCommand command)) {
      return;
    }
    boolean setByScript = module.getInputs().keySet().stream().anyMatch(module::isInputResolved);
    module.getInputs().keySet().forEach(module::resolveInput);
    Definition definition = new Definition(command.getClass());
    Launch launch = new Launch(context(), definition, macro == null ? Caller.current() : macro);
    // Later preprocessors write into this command's fields, so another one is run in its place.
    if (setByScript) {
      String options = MacroOptions.write(command);
      command.runThrough(() -> launch.fromScript(options));
    } else {
      command.runThrough(launch::fromMenuOrMacro);
    }
  }
}
