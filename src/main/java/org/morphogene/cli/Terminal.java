package org.morphogene.cli;

import java.io.PrintWriter;
import org.morphogene.command.User;

/** The user at a terminal: notes on standard output, the rest on standard error. */
final class Terminal implements User {
  private final PrintWriter out;
  private final PrintWriter err;

  Terminal(PrintWriter out, PrintWriter err) {
    this.out = out;
    this.err = err;
  }

  @Override
  public void note(String sentence) {
    out.println(sentence);
  }

  @Override
  public void warn(String sentence) {
    err.println("Warning: " + sentence);
  }

  @Override
  public void failed(String sentence) {
    err.println(sentence);
  }
}
