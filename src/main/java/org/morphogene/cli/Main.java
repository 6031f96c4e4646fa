package org.morphogene.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.morphogene.command.Definition;
import org.morphogene.command.Failures;
import org.morphogene.command.UsageException;
import picocli.CommandLine;

/** {@code morphogene SUBCOMMAND INPUT... --out DIR [options]}. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.setProperty("java.awt.headless", "true");
    System.exit(
        run(
            new PrintWriter(System.out, true, StandardCharsets.UTF_8),
            new PrintWriter(System.err, true, StandardCharsets.UTF_8),
            args));
  }

  static int run(PrintWriter out, PrintWriter err, String... args) {
    try {
      Definition definition =
          Definition.all().stream()
              .filter(d -> args.length > 0 && d.name().equals(args[0]))
              .findFirst()
              .orElseThrow(() -> new UsageException("There is no such subcommand."));
      CommandLine line = new CommandLine(Flags.of(definition));
      if (line.parseArgs(Arrays.copyOfRange(args, 1, args.length)).isUsageHelpRequested()) {
        line.usage(out);
        return 0;
      }
      return Flags.read(definition, line.getCommandSpec()).run(new Terminal(out, err)) ? 0 : 1;
    } catch (UsageException | CommandLine.ParameterException e) {
      err.println(e.getMessage());
      return 2;
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      err.println(Failures.sentence(e));
      if (Failures.isBug(e)) {
        e.printStackTrace(err);
      }
      return 1;
    }
  }
}
