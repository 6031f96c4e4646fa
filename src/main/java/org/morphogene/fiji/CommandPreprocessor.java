package org.morphogene.fiji;

import org.jspecify.annotations.Nullable;
import org.morphogene.command.Definition;
import org.morphogene.command.MorphoCommand;
import org.scijava.Priority;
import org.scijava.convert.ConvertService;
import org.scijava.module.Module;
import org.scijava.module.ModuleItem;
import org.scijava.module.process.AbstractPreprocessorPlugin;
import org.scijava.module.process.PreprocessorPlugin;
import org.scijava.plugin.Plugin;

/**
 * Takes MorphoGene's commands away from SciJava's handling of inputs, which in macros blocks on
 * omitted options, reuses remembered ones and reads a bad number as 0. SciJava is told that every
 * input is settled, and {@link Launch} sets up a new command and runs that. Other plugins' commands
 * are left alone.
 */
@Plugin(type = PreprocessorPlugin.class, priority = Priority.EXTREMELY_HIGH)
public final class CommandPreprocessor extends AbstractPreprocessorPlugin {
  /**
   * SciJava makes its preprocessors anew for each run, on the calling thread. Outside a macro
   * ImageJ is not touched yet, since Fiji must patch its classes before they are loaded.
   */
  private final @Nullable Caller macro = isInsideRunCall() ? Caller.inMacro() : null;

  @Override
  public void process(Module module) {
    if (!(module.getDelegateObject() instanceof MorphoCommand command)) {
      return;
    }
    Caller caller = macro == null ? Caller.atMenu() : macro;
    Launch launch = new Launch(context(), new Definition(command.getClass()), caller);
    if (module.getInputs().keySet().stream().anyMatch(module::isInputResolved)) {
      String options = MacroOptions.write(command);
      command.runThrough(() -> launch.fromScript(options));
    } else {
      caller.hideOptions();
      command.runThrough(launch::fromMenuOrMacro);
    }
    module.getInfo().inputs().forEach(input -> settle(module, input));
  }

  /** A required input that is null would end the run unnoticed, so it gets a value nobody reads. */
  private void settle(Module module, ModuleItem<?> input) {
    if (input.isRequired() && input.getValue(module) == null) {
      Class<?> type = input.getType();
      ConvertService converter = context().service(ConvertService.class);
      module.setInput(
          input.getName(),
          type.isEnum() ? type.getEnumConstants()[0] : converter.convert("0", type));
    }
    module.resolveInput(input.getName());
  }

  /** ImageJ's own flag is global: it is also up for a menu click while some macro is running. */
  private static boolean isInsideRunCall() {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames.anyMatch(
                    frame ->
                        frame.getClassName().equals("ij.IJ")
                            && frame.getMethodName().equals("run")));
  }
}
