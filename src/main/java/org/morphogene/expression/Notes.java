package org.morphogene.expression;

import java.util.List;
import java.util.function.Consumer;

/** Hears what is done to the data, in sentences for the user. */
@FunctionalInterface
public interface Notes {
  Notes NONE = sentence -> {};

  void note(String sentence);

  /** For what the user should look into. */
  default void warn(String sentence) {
    note(sentence);
  }

  static Notes of(Consumer<String> notes, Consumer<String> warnings) {
    return new Notes() {
      @Override
      public void note(String sentence) {
        notes.accept(sentence);
      }

      @Override
      public void warn(String sentence) {
        warnings.accept(sentence);
      }
    };
  }

  /** Passes each sentence on, and also keeps it for a report. */
  default Notes keptIn(List<String> kept) {
    Consumer<String> keep = kept::add;
    return of(keep.andThen(this::note), keep.andThen(this::warn));
  }

  /** Such as "1 gene" or "2 genes". */
  static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
