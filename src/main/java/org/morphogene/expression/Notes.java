package org.morphogene.expression;

/** Hears what is done to the data, in sentences for the user. */
@FunctionalInterface
public interface Notes {
  Notes NONE = sentence -> {};

  void note(String sentence);

  /** For what the user should look into. */
  default void warn(String sentence) {
    note(sentence);
  }

  /** Such as "1 gene" or "2 genes". */
  static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
