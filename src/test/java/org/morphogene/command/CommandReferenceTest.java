package org.morphogene.command;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.morphogene.GeneratedPage;

/** Writes docs/commands.md from the commands' annotations, and keeps it current. */
class CommandReferenceTest {
  private static final GeneratedPage PAGE =
      new GeneratedPage("docs/commands.md", CommandReferenceTest.class);

  @Test
  void isCurrent() throws IOException {
    PAGE.assertCurrent(page());
  }

  private static String page() {
    StringBuilder page =
        new StringBuilder(
            """
            # Commands

            <!-- Generated from the commands' parameters by: %s -->

            Each command runs from [the command line](command-line.md), from Plugins > MorphoGene and
            from [a macro](fiji.md#macros).

            | Subcommand | Menu item and macro name | What it does |
            |---|---|---|
            """
                .formatted(PAGE.command()));
    for (Definition command : Definition.all()) {
      String link = "[`%1$s`](#%1$s)".formatted(command.name());
      page.append(row(link, command.label(), command.description()));
    }
    page.append("\n## Options of every command\n\n");
    List<Definition> all = Definition.all();
    page.append(options(all.get(0), true));
    for (Definition command : all) {
      page.append("\n## %s\n\n%s\n".formatted(command.name(), command.description()));
      page.append(options(command, false));
    }
    return page.toString();
  }

  private static String options(Definition command, boolean shared) {
    StringBuilder rows = new StringBuilder();
    MorphoCommand defaults = command.create();
    for (Option option : command.options()) {
      if (List.of("out", "threads", "seed").contains(option.key()) == shared) {
        List<String> initial = option.texts(defaults);
        String unset = option.isRequired() ? "required" : "";
        String flag =
            option.isInput() ? option.isList() ? "INPUT..." : "INPUT" : option.flag(defaults);
        rows.append(
            row(
                "`" + flag + "`",
                "`" + option.key() + "`",
                initial.isEmpty() ? unset : "`" + initial.get(0) + "`",
                "**" + option.label() + ".** " + option.help()));
      }
    }
    String head =
        (shared ? "" : "\n") + "| Flag | Macro key | Default | Meaning |\n|---|---|---|---|\n";
    return rows.isEmpty() ? "" : head + rows;
  }

  private static String row(String... cells) {
    List<String> escaped =
        List.of(cells).stream().map(cell -> cell.replace("|", "\\|").replace("<", "&lt;")).toList();
    return "| " + String.join(" | ", escaped) + " |\n";
  }
}
