package org.morphogene.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** The outcome of a command line, run inside the test's own JVM. */
public record Cli(int status, String out, String err) {

  /** Arguments may be paths and numbers too. */
  public static Cli run(Object... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    Terminal terminal = new Terminal(new PrintWriter(out, true), new PrintWriter(err, true), false);
    int status = Main.run(terminal, Arrays.stream(args).map(String::valueOf).toList());
    return new Cli(status, out.toString(), err.toString());
  }

  /** Runs a line that must succeed. */
  public static Cli ok(Object... args) {
    Cli outcome = run(args);
    assertEquals(0, outcome.status(), outcome.err());
    return outcome;
  }
}
