package org.morphogene;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A page of the manual that a test writes from the code, and otherwise checks. */
public record GeneratedPage(String file, Class<?> test) {

  /** The command that rewrites the page. */
  public String command() {
    return "mvn test -Dtest=" + test.getSimpleName() + " -Dregenerate=true";
  }

  public void assertCurrent(String text) throws IOException {
    if (Boolean.getBoolean("regenerate")) {
      Files.writeString(Path.of(file), text);
    }
    assertTrue(
        text.lines().toList().equals(Files.readAllLines(Path.of(file))),
        file + " is out of date; run: " + command());
  }
}
