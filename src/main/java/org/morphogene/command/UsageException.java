package org.morphogene.command;

import org.morphogene.core.InputException;

/** Options that are missing, malformed or at odds with each other. */
public final class UsageException extends InputException {
  private static final long serialVersionUID = 1L;

  public UsageException(String sentence) {
    super(sentence);
  }
}
