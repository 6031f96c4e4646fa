package org.morphogene.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.morphogene.cli.Cli;
import org.morphogene.fiji.MacroBridge;
import org.morphogene.table.Json;

/** What holds for every command, on the command line and in a macro. */
@Timeout(300)
class ContractTest {
  private static final List<Class<?>> TYPES =
      List.of(Boolean.class, Integer.class, Long.class, Double.class, String.class, Path.class);

  @TempDir Path folder;

  static List<Definition> commands() {
    return Definition.all();
  }

  @Test
  void namesAndMenuLabelsAreUnique() {
    assertDistinct(commands(), Definition::name);
    assertDistinct(commands(), Definition::label);
  }

  @ParameterizedTest
  @MethodSource("commands")
  void isDescribed(Definition command) {
    assertTrue(command.name().matches("[a-z]+(-[a-z]+)*"), command.name());
    assertTrue(
        command.menuPath().matches("Plugins>MorphoGene>(\\w+>)?[^>]+\\.\\.\\."),
        command.menuPath());
    assertTrue(command.description().endsWith("."), "description of " + command.name());
    assertTrue(Cli.ok("--help").out().contains(command.name()));
    String help = Cli.ok(command.name(), "--help").out();
    MorphoCommand defaults = command.create();
    for (Option option : command.options()) {
      String name = command.name() + " " + option.flag();
      assertFalse(option.label().isBlank(), "label of " + name);
      assertTrue(option.description().endsWith("."), "description of " + name);
      assertTrue(TYPES.contains(option.type()) || option.type().isEnum(), "type of " + name);
      assertTrue(help.contains(option.isInput() ? "INPUT" : option.flag(defaults)), name);
      // The dialog shows a default as text and reads it back.
      List<String> initial = option.texts(defaults);
      option.set(defaults, initial, name);
      assertEquals(initial, option.texts(defaults), name);
      boolean mustBeGiven = option.isRequired() && initial.isEmpty();
      assertFalse(mustBeGiven && option.hasStyle(MorphoCommand.ADVANCED), name + " is folded away");
    }
    assertDistinct(command.options(), Option::key);
    assertDistinct(command.options(), Option::label);
  }

  @ParameterizedTest
  @MethodSource("commands")
  void refusesWrongUsage(Definition command) {
    assertWrongUsage(command, "nonsense", "--nonsense", "1");
    assertWrongUsage(command, "missing");
    for (Option option : command.options()) {
      if (Number.class.isAssignableFrom(option.type()) || !option.choices().isEmpty()) {
        assertWrongUsage(command, "\"abc\"", option.flag(), "abc");
      }
    }
    assertWrongUsage(command, "from 1 to", "--threads", "0");
  }

  @ParameterizedTest
  @MethodSource("commands")
  void namesAFileThatIsMissing(Definition command) throws Exception {
    List<String> example = example(command);
    for (int i = 0; i < example.indexOf("--out"); i++) {
      if (example.get(i).startsWith(folder.toString())) {
        List<String> arguments = new ArrayList<>(example);
        arguments.set(i, folder.resolve("absent.csv").toString());
        Cli outcome = cli(command, arguments);
        assertEquals(1, outcome.status(), outcome.err());
        assertTrue(outcome.err().contains("absent.csv"), outcome.err());
        assertFalse(outcome.err().contains("Exception"), outcome.err());
        assertTrue(MacroBridge.error(macro(command, arguments)).contains("absent.csv"));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("commands")
  void writesTheSameFilesFromAMacroAsFromTheCommandLine(Definition command) throws Exception {
    Path out = folder.resolve("the results");
    List<String> arguments = example(command);
    Cli outcome =
        cli(command, Stream.concat(arguments.stream(), Stream.of("--threads", "1")).toList());
    assertEquals(0, outcome.status(), outcome.err());
    JsonObject receipt = Json.read(out.resolve("run.json"), JsonObject.class);
    assertEquals(command.name(), receipt.get("command").getAsString());
    assertEquals(command.options().size(), receipt.getAsJsonObject("options").size());
    Map<Path, String> expected = checksums(Files.move(out, folder.resolve("first")));
    assertFalse(expected.isEmpty());

    arguments.addAll(List.of("--threads", "3"));
    MacroBridge.ok(macro(command, arguments), "");
    assertEquals(expected, checksums(out));
  }

  private List<String> example(Definition command) throws Exception {
    Object example =
        Class.forName(command.type().getName() + "Example").getConstructor().newInstance();
    Path inputs = Files.createDirectory(folder.resolve("the inputs"));
    List<String> arguments = new ArrayList<>(((Example) example).arguments(inputs));
    arguments.addAll(List.of("--out", folder.resolve("the results").toString()));
    return arguments;
  }

  private static Cli cli(Definition command, List<String> arguments) {
    return Cli.run(Stream.concat(Stream.of(command.name()), arguments.stream()).toArray());
  }

  private static String macro(Definition command, List<String> arguments) {
    StringJoiner options = new StringJoiner(" ");
    for (Iterator<String> words = arguments.iterator(); words.hasNext(); ) {
      String word = words.next();
      String key = word.replaceFirst("^--(no-)?", "").replace("-", "");
      if (!word.startsWith("--")) {
        options.add("input=[" + word + "]");
      } else if (command.options().stream()
          .anyMatch(option -> option.key().equals(key) && option.type() == Boolean.class)) {
        options.add(key + "=" + !word.startsWith("--no-"));
      } else {
        options.add(key + "=[" + words.next() + "]");
      }
    }
    return MacroBridge.line(command, options.toString());
  }

  private static void assertWrongUsage(Definition command, String complaint, String... arguments) {
    Cli outcome = cli(command, List.of(arguments));
    assertEquals(2, outcome.status(), outcome.err());
    assertEquals(1, outcome.err().lines().count(), outcome.err());
    assertTrue(outcome.err().contains(complaint), outcome.err());
    String message = MacroBridge.error(macro(command, List.of(arguments)));
    assertTrue(message.contains(complaint), message);
  }

  /** Leaves out run.json, which names the number of threads. */
  private static Map<Path, String> checksums(Path out) throws IOException {
    Map<Path, String> sums = new TreeMap<>();
    try (Stream<Path> files = Files.walk(out)) {
      files
          .filter(file -> Files.isRegularFile(file) && !file.endsWith("run.json"))
          .forEach(file -> sums.put(out.relativize(file), Json.checksum(file)));
    }
    return sums;
  }

  private static <T> void assertDistinct(List<T> items, Function<T, String> name) {
    List<String> names = items.stream().map(name).toList();
    assertEquals(names.stream().distinct().toList(), names);
  }
}
