package org.morphogene.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.morphogene.command.Definition;
import org.morphogene.command.MorphoCommand;
import org.morphogene.command.Option;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** A command's options as picocli's model. Picocli splits the line; {@link Option} reads values. */
final class Flags {
  static final int HELP_WIDTH = 100;

  private Flags() {}

  static CommandSpec of(Definition definition) {
    CommandSpec spec = CommandSpec.create().name("morphogene " + definition.name());
    MorphoCommand defaults = definition.create();
    List<String> synopsis = new ArrayList<>(List.of(spec.name()));
    for (Option option : definition.options()) {
      List<String> initial = option.texts(defaults);
      String value = placeholder(option);
      String help = help(option, initial);
      boolean needed = option.isRequired() && initial.isEmpty();
      if (option.isInput()) {
        synopsis.add(value + (option.isList() ? "..." : ""));
        spec.addPositional(
            PositionalParamSpec.builder()
                .arity("0..*")
                .type(String[].class)
                .paramLabel(value)
                .hideParamSyntax(true)
                .description(help)
                .userObject(option)
                .build());
        continue;
      }
      if (needed) {
        synopsis.add(option.flag() + " " + value);
      }
      boolean isSwitch = option.type() == Boolean.class;
      spec.addOption(
          OptionSpec.builder(option.flag(defaults))
              .arity(isSwitch ? "0" : "1")
              .type(isSwitch ? boolean.class : String[].class)
              .paramLabel(value)
              .description(help)
              .userObject(option)
              .build());
    }
    synopsis.add("[options]");
    spec.addOption(helpOption());
    spec.parser().expandAtFiles(false);
    spec.usageMessage()
        .customSynopsis(String.join(" ", synopsis))
        .description(literal(definition.description()), "")
        .sortOptions(false)
        .longOptionsMaxWidth(30)
        .width(HELP_WIDTH);
    return spec;
  }

  /** Copies what was parsed into a new command. */
  static MorphoCommand read(Definition definition, CommandSpec parsed) {
    MorphoCommand command = definition.create();
    for (ArgSpec arg : parsed.args()) {
      if (arg.userObject() instanceof Option option) {
        String name = option.isInput() ? "INPUT" : option.flag();
        if (arg.getValue() instanceof String[] texts) {
          option.set(command, List.of(texts), name);
        } else if (!arg.originalStringValues().isEmpty()) {
          boolean on = option.flag(command).equals(option.flag());
          option.set(command, List.of(Boolean.toString(on)), name);
        }
      }
    }
    for (Option option : definition.options()) {
      option.check(command, option.isInput() ? "INPUT" : option.flag());
    }
    return command;
  }

  private static OptionSpec helpOption() {
    return OptionSpec.builder("-h", "--help")
        .usageHelp(true)
        .description("Show this help.")
        .build();
  }

  private static String placeholder(Option option) {
    if (option.isInput()) {
      return "INPUT";
    }
    if (option.type() == Path.class) {
      return option.hasStyle(MorphoCommand.FOLDER) ? "DIR" : "FILE";
    }
    String item = Number.class.isAssignableFrom(option.type()) ? "N" : "NAME";
    return option.isList() ? item + ",..." : item;
  }

  private static String help(Option option, List<String> initial) {
    String help = option.help();
    if (option.type() == Boolean.class) {
      return literal(initial.contains("true") ? "Turns off: " + help : help);
    }
    return literal(initial.isEmpty() ? help : help + " Default: " + initial.get(0) + ".");
  }

  /** Picocli reads help text as a format string. */
  private static String literal(String text) {
    return text.replace("%", "%%");
  }
}
