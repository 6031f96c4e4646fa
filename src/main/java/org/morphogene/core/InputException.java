package org.morphogene.core;

/** Input that cannot be used. The message is one sentence for the user: the cause and the fix. */
public class InputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public InputException(String sentence) {
    super(sentence);
  }

  public InputException(String sentence, Throwable cause) {
    super(sentence, cause);
  }
}
