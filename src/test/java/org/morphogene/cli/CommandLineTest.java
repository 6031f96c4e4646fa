package org.morphogene.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.morphogene.command.MorphoCommand;
import org.morphogene.command.UsageException;
import org.morphogene.fiji.Probe;
import picocli.CommandLine;

class CommandLineTest {
  /** Each option's flag and values. */
  private static List<String> read(String line) {
    CommandLine parser = new CommandLine(Flags.of(Probe.DEFINITION));
    parser.parseArgs(line.split(" "));
    MorphoCommand command = Flags.read(Probe.DEFINITION, parser.getCommandSpec());
    return Probe.DEFINITION.options().stream()
        .map(option -> option.flag() + option.texts(command))
        .toList();
  }

  @Test
  void inputsMayStandAnywhere() {
    assertTrue(read("a,b --out o @c --pictures d -- --e").contains("--input[a,b, @c, d, --e]"));
  }

  @Test
  void readsEveryKindOfOption() {
    List<String> options =
        read("--out=o --size -1.5 --linkage WARD-D2 --years 1,2 --years 3 --pictures --no-centre");
    assertTrue(
        options.containsAll(
            List.of(
                "--tile-size[512]",
                "--size[-1.5]",
                "--linkage[ward-d2]",
                "--years[1,2,3]",
                "--title[]",
                "--pictures[true]",
                "--centre[false]")),
        options.toString());
  }

  @Test
  void refusesAnOptionGivenTwice() {
    assertThrows(UsageException.class, () -> read("--out a --out b"));
  }

  @Test
  void helpKeepsPercentSigns() {
    String help = new CommandLine(Flags.of(Probe.DEFINITION)).getUsageMessage();
    assertTrue(help.contains("100% wide. Allowed: from 16 to 4096. Default: 512."), help);
  }

  @Test
  void anUnknownOrMissingSubcommandIsWrongUsage() {
    assertEquals(2, Cli.run("nonsense").status());
    assertEquals(2, Cli.run().status());
    assertTrue(Cli.ok("--version").out().startsWith("MorphoGene "));
  }

  @Test
  void anOutputFolderThatIsAFileGetsOneSentence(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("points.csv"), "x_um,y_um\n1,2\n");
    Cli outcome = Cli.run("graph", file, "--out", file);
    assertEquals(1, outcome.status());
    assertTrue(outcome.err().strip().endsWith("points.csv is not a folder."), outcome.err());
  }

  @Test
  void aNoteOverwritesTheProgressLine() throws InterruptedException {
    StringWriter screen = new StringWriter();
    Terminal terminal = new Terminal(new PrintWriter(screen), new PrintWriter(screen), true);
    Thread.sleep(300);
    terminal.progress("Tiles", 1, 4);
    terminal.note("Done.");
    assertEquals(" 25% Tiles\r          \rDone.", screen.toString().stripTrailing());
  }
}
