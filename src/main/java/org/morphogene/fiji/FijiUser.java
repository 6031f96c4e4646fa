package org.morphogene.fiji;

import ij.IJ;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.morphogene.command.Display;
import org.morphogene.command.MorphoCommand;
import org.morphogene.command.User;
import org.morphogene.core.InputException;

/** The user in Fiji: the Log window, the progress bar and the Esc key. */
final class FijiUser implements User {
  private static final int BAR_STEPS = 1000;

  private final Display display;
  private final List<String> failures = new CopyOnWriteArrayList<>();

  FijiUser(Display display) {
    this.display = display;
  }

  /** Runs a command to its end, and then throws if any input failed. */
  void run(MorphoCommand command) throws IOException {
    IJ.resetEscape();
    try {
      if (!command.run(this)) {
        throw new InputException(
            failures.size() == 1
                ? failures.get(0)
                : failures.size() + " inputs failed; the log gives the reasons.");
      }
    } finally {
      IJ.showProgress(BAR_STEPS, BAR_STEPS);
    }
  }

  @Override
  public void note(String sentence) {
    IJ.log(sentence);
  }

  @Override
  public void warn(String sentence) {
    IJ.log("Warning: " + sentence);
  }

  @Override
  public void failed(String sentence) {
    failures.add(sentence);
    IJ.log(sentence);
  }

  @Override
  public void progress(String step, long done, long total) {
    // Unlike the form that takes a fraction, this one shows in batch mode too.
    IJ.showProgress((int) (BAR_STEPS * done / Math.max(1, total)), BAR_STEPS);
    IJ.showStatus(step + " (Esc cancels)");
  }

  @Override
  public boolean cancelled() {
    return IJ.escapePressed();
  }

  @Override
  public Display display() {
    return display;
  }
}
