package org.morphogene.fiji;

import ij.ImagePlus;
import ij.Macro;
import ij.WindowManager;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The thread that asked for a command, and what ImageJ keeps for that thread alone. Commands run on
 * a pool thread, which would see another image as the current one.
 *
 * @param macroOptions null unless a macro or a script called {@code run(...)}
 */
record Caller(Thread thread, @Nullable String macroOptions, @Nullable ImagePlus image) {

  static Caller inMacro() {
    String options = Objects.requireNonNullElse(Macro.getOptions(), "");
    return new Caller(Thread.currentThread(), options, WindowManager.getCurrentImage());
  }

  static Caller atMenu() {
    return new Caller(Thread.currentThread(), null, WindowManager.getCurrentImage());
  }

  /**
   * While Fiji can see a macro's options it reads them too, and may throw; and ImageJ answers its
   * own error dialog from them, unseen.
   */
  void hideOptions() {
    Macro.setOptions(thread, null);
  }
}
