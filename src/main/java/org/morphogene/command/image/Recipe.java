package org.morphogene.command.image;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import org.morphogene.command.Definition;
import org.morphogene.command.Option;
import org.morphogene.command.Run;
import org.morphogene.command.Version;

/**
 * Everything that an image's results depend on, besides the image.
 *
 * @param shared the version, the options, and the content of the files that they name
 */
record Recipe(String command, String shared) {
  /** These change no result, or count image by image. */
  private static final Set<String> LEFT_OUT =
      Set.of("input", "out", "threads", "tile", "umperpx", "annotations");

  static Recipe of(ImageCommand command, Run run) {
    Definition definition = new Definition(command.getClass());
    StringJoiner lines = new StringJoiner("\n").add(Version.current() + run.models());
    for (Option option : definition.options()) {
      if (!LEFT_OUT.contains(option.key())) {
        List<String> texts = option.texts(command);
        lines.add(option.key() + texts);
        if (option.type() == Path.class) {
          texts.forEach(text -> lines.add(Fingerprint.of(Path.of(text))));
        }
      }
    }
    return new Recipe(definition.name(), lines.toString());
  }

  String checksum(String name, @Nullable Double umPerPx, @Nullable Path annotations) {
    String regions = annotations == null ? "none" : Fingerprint.of(annotations);
    return DigestUtils.sha256Hex(String.join("\n", shared, name, "" + umPerPx, regions));
  }
}
