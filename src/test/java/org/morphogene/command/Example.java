package org.morphogene.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * A small synthetic job for the contract test. Each command {@code X} has a public test class
 * {@code XExample} in its package.
 */
public interface Example {
  /** Writes the inputs into a folder; returns the arguments, less the subcommand and --out. */
  List<String> arguments(Path folder) throws IOException;
}
