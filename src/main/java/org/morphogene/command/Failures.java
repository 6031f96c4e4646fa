package org.morphogene.command;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import org.morphogene.core.InputException;
import org.morphogene.table.FileErrors;
import org.scijava.util.DebugUtils;

/** Says in one sentence why something failed. */
public final class Failures {
  private Failures() {}

  /** Whether the cause lies in MorphoGene, not in the input or the machine. */
  public static boolean isBug(Throwable failure) {
    return !(failure instanceof InputException
        || failure instanceof IOException
        || failure instanceof UncheckedIOException
        || failure instanceof CancellationException
        || failure instanceof OutOfMemoryError);
  }

  public static String sentence(Throwable failure) {
    if (isBug(failure)) {
      return "MorphoGene failed unexpectedly (" + failure + "); please report this.";
    }
    if (failure instanceof UncheckedIOException e && e.getCause() != null) {
      return sentence(e.getCause());
    }
    if (failure instanceof OutOfMemoryError) {
      return "Java ran out of its "
          + (Runtime.getRuntime().maxMemory() >> 20)
          + " MB of memory; use fewer threads or allow more (JAVA_OPTS=-Xmx16g, or in Fiji"
          + " Edit > Options > Memory & Threads).";
    }
    if (failure instanceof FileSystemException e && e.getFile() != null) {
      return sentence(FileErrors.cannotRead(Path.of(e.getFile()), e));
    }
    return failure instanceof IOException
        ? "A file could not be read or written (" + failure + ")."
        : String.valueOf(failure.getMessage());
  }

  /** The sentence, and for a bug the stack trace too. */
  public static String report(Throwable failure) {
    return sentence(failure) + (isBug(failure) ? "\n" + DebugUtils.getStackTrace(failure) : "");
  }
}
