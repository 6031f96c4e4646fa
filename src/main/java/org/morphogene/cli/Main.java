package org.morphogene.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.morphogene.command.Definition;
import org.morphogene.command.Failures;
import org.morphogene.command.UsageException;
import org.morphogene.command.Version;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** {@code morphogene SUBCOMMAND INPUT... --out DIR [options]}. */
public final class Main {
  private static final int DONE = 0;
  private static final int FAILED = 1;
  private static final int WRONG_USAGE = 2;
  private static final int SECONDS_TO_STOP = 10;

  private Main() {}

  public static void main(String[] args) {
    System.setProperty("java.awt.headless", "true");
    Terminal terminal =
        new Terminal(
            new PrintWriter(System.out, true, UTF_8),
            new PrintWriter(System.err, true, UTF_8),
            // Set by the launcher: Java cannot tell where standard error goes.
            Boolean.getBoolean("morphogene.terminal"));
    CountDownLatch ended = new CountDownLatch(1);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(terminal, ended)));
    int status;
    try {
      status = run(terminal, List.of(args));
    } finally {
      ended.countDown();
    }
    System.exit(status);
  }

  /** On Ctrl-C, gives the command time to remove the files that it had begun. */
  private static boolean stop(Terminal terminal, CountDownLatch ended) {
    terminal.cancel();
    try {
      return ended.await(SECONDS_TO_STOP, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  static int run(Terminal terminal, List<String> args) {
    try {
      return dispatch(terminal, args);
    } catch (IOException | RuntimeException | Error e) {
      terminal.failed(Failures.report(e));
      return e instanceof UsageException ? WRONG_USAGE : FAILED;
    } finally {
      terminal.clearProgress();
    }
  }

  private static int dispatch(Terminal terminal, List<String> args) throws IOException {
    if (args.isEmpty()) {
      terminal.failed(overview());
      return WRONG_USAGE;
    }
    List<String> rest = args.subList(1, args.size());
    switch (args.get(0)) {
      case "--version", "-V" -> terminal.note("MorphoGene " + Version.current());
      case "--help", "-h", "help" ->
          terminal.note(rest.isEmpty() ? overview() : help(subcommand(rest.get(0))));
      default -> {
        return runCommand(terminal, subcommand(args.get(0)), rest);
      }
    }
    return DONE;
  }

  private static int runCommand(Terminal terminal, Definition definition, List<String> args)
      throws IOException {
    CommandLine line = new CommandLine(Flags.of(definition));
    try {
      if (line.parseArgs(args.toArray(String[]::new)).isUsageHelpRequested()) {
        terminal.note(help(definition));
        return DONE;
      }
    } catch (ParameterException e) {
      String cause =
          e instanceof UnmatchedArgumentException unmatched
              ? definition.name() + " does not take \"" + unmatched.getUnmatched().get(0) + "\""
              : e.getMessage();
      throw new UsageException(cause + "; see \"morphogene " + definition.name() + " --help\".");
    }
    return Flags.read(definition, line.getCommandSpec()).run(terminal) ? DONE : FAILED;
  }

  private static Definition subcommand(String name) {
    for (Definition definition : Definition.all()) {
      if (definition.name().equals(name)) {
        return definition;
      }
    }
    throw new UsageException(
        "There is no subcommand \"" + name + "\"; \"morphogene --help\" lists them.");
  }

  private static String help(Definition definition) {
    return new CommandLine(Flags.of(definition)).getUsageMessage(Help.Ansi.OFF).stripTrailing();
  }

  private static String overview() {
    Help.TextTable table =
        Help.TextTable.forColumns(
            Help.defaultColorScheme(Help.Ansi.OFF),
            new Help.Column(22, 2, Help.Column.Overflow.SPAN),
            new Help.Column(Flags.HELP_WIDTH - 22, 0, Help.Column.Overflow.WRAP));
    table.indentWrappedLines = 0;
    Definition.all().forEach(each -> table.addRowValues(each.name(), each.description()));
    return """
        Usage: morphogene SUBCOMMAND INPUT... --out DIR [options]
        Measures H&E slides and expression tables. For research use, not for diagnosis.

        %s
        "morphogene SUBCOMMAND --help" lists its options; "morphogene --version" names the release.
        Exit status: 0 done, 1 some input failed, 2 wrong usage.\
        """
        .formatted(table);
  }
}
