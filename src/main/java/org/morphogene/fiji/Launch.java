package org.morphogene.fiji;

import ij.IJ;
import ij.Macro;
import ij.plugin.frame.Recorder;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.apache.commons.text.WordUtils;
import org.morphogene.command.Definition;
import org.morphogene.command.Failures;
import org.morphogene.command.MorphoCommand;
import org.morphogene.command.UsageException;
import org.scijava.Context;
import org.scijava.platform.PlatformService;

/**
 * One start of a command in Fiji: gets its options, runs it, then records it or reports failure.
 */
record Launch(Context context, Definition definition, Caller caller) {
  private static final int MESSAGE_WIDTH = 90;

  /** For {@code CommandService.run} with inputs: a failure is thrown to the script. */
  void fromScript(String options) {
    Recorder.disableCommandRecording();
    try {
      run(options);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void fromMenuOrMacro() {
    String options = caller.macroOptions();
    Recorder.disableCommandRecording();
    try {
      if (options == null) {
        fromMenu();
      } else {
        run(options);
      }
    } catch (IOException | RuntimeException | Error e) {
      if (options == null && e instanceof CancellationException) {
        IJ.log(definition.title() + " was cancelled.");
      } else {
        stop(e);
      }
    }
  }

  private void run(String options) throws IOException {
    new FijiUser(new Windows(caller)).run(MacroOptions.read(definition, options));
  }

  private void fromMenu() throws IOException {
    if (GraphicsEnvironment.isHeadless()) {
      throw new UsageException("Without a screen there is no dialog, so give the options.");
    }
    Optional<MorphoCommand> command = OptionsDialog.ask(definition, caller.image());
    if (command.isEmpty()) {
      return;
    }
    Windows windows = new Windows(caller);
    new FijiUser(windows).run(command.get());
    Recorder.recordString((Recorder.scriptMode() ? "IJ." : "") + macroLine(command.get()) + "\n");
    windows.firstReport().ifPresent(this::browse);
  }

  static String macroLine(MorphoCommand command) {
    String options = MacroOptions.write(command).replace("\\", "\\\\").replace("\"", "\\\"");
    return "run(\"%s\", \"%s\");".formatted(new Definition(command.getClass()).label(), options);
  }

  private void browse(Path page) {
    try {
      URL address = page.toUri().toURL();
      context.service(PlatformService.class).open(address);
    } catch (IOException e) {
      IJ.log("No browser could be started to show " + page + ".");
    }
  }

  /** After an exception a macro would go on; only {@code IJ.error} stops it. */
  private void stop(Throwable failure) {
    if (Failures.isBug(failure)) {
      IJ.log(Failures.report(failure));
    }
    try {
      IJ.error(definition.title(), wrapped(Failures.sentence(failure)));
    } catch (RuntimeException e) {
      // This is how ImageJ unwinds a macro, which has been told to stop by now.
      if (!Macro.MACRO_CANCELED.equals(e.getMessage())) {
        throw e;
      }
    }
  }

  /** ImageJ's message windows grow as wide as their longest line. */
  private static String wrapped(String sentence) {
    return IJ.getInstance() == null
        ? sentence
        : WordUtils.wrap(sentence, MESSAGE_WIDTH, "\n", false);
  }
}
