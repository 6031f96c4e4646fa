package org.morphogene.fiji;

import ij.IJ;
import ij.ImagePlus;
import ij.Macro;
import ij.WindowManager;
import org.jspecify.annotations.Nullable;

/**
 * The thread that asked for a command, and what ImageJ keeps for that thread alone. Commands run on
 * a pool thread, which would see another image as the current one.
 *
 * @param macroOptions null unless a macro or a script called {@code run(...)}
 */
record Caller(Thread thread, @Nullable String macroOptions, @Nullable ImagePlus image) {

  static Caller current() {
    String options = Macro.getOptions();
    // ImageJ keeps no empty option string.
    boolean bareRun = options == null && IJ.macroRunning() && CommandPreprocessor.onMacroThread();
    return new Caller(
        Thread.currentThread(), bareRun ? "" : options, WindowManager.getCurrentImage());
  }
}
