package org.morphogene.command;

import org.morphogene.core.Work;

/** Whoever started a command: at a terminal or in Fiji. */
public interface User extends Work.Watcher {
  User NONE = new User() {};

  default void note(String sentence) {}

  default void warn(String sentence) {}

  /** One input could not be used; the command goes on with the others. */
  default void failed(String sentence) {}

  default Display display() {
    return Display.NONE;
  }
}
