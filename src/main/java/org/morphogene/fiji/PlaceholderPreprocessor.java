package org.morphogene.fiji;

import org.morphogene.command.MorphoCommand;
import org.scijava.Priority;
import org.scijava.convert.ConvertService;
import org.scijava.module.Module;
import org.scijava.module.ModuleItem;
import org.scijava.module.process.AbstractPreprocessorPlugin;
import org.scijava.module.process.PreprocessorPlugin;
import org.scijava.plugin.Plugin;

/**
 * SciJava drops a command whose required input is null, and a macro would not notice. This fills
 * such inputs, after Fiji's own reading of the macro; {@link Launch} never uses the values.
 */
@Plugin(type = PreprocessorPlugin.class, priority = Priority.LOW)
public final class PlaceholderPreprocessor extends AbstractPreprocessorPlugin {

  @Override
  public void process(Module module) {
    if (!(module.getDelegateObject() instanceof MorphoCommand)) {
      return;
    }
    ConvertService converter = context().service(ConvertService.class);
    for (ModuleItem<?> input : module.getInfo().inputs()) {
      if (input.isRequired() && input.getValue(module) == null) {
        Class<?> type = input.getType();
        module.setInput(
            input.getName(),
            type.isEnum() ? type.getEnumConstants()[0] : converter.convert("0", type));
      }
    }
  }
}
