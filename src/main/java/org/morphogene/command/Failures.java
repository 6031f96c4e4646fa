package org.morphogene.command;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.concurrent.CancellationException;
import org.morphogene.core.InputException;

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
    return failure instanceof IOException e ? ofFile(e) : String.valueOf(failure.getMessage());
  }

  private static String ofFile(IOException failure) {
    String detail = failure.getMessage();
    if (failure instanceof NoSuchFileException) {
      return detail + " does not exist.";
    }
    if (failure instanceof AccessDeniedException) {
      return "You have no permission to use " + detail + ".";
    }
    if (failure instanceof FileAlreadyExistsException || failure instanceof NotDirectoryException) {
      return detail + " is a file, but a folder is needed there.";
    }
    return "A file could not be read or written (" + (detail == null ? failure : detail) + ").";
  }
}
