package org.morphogene.command;

import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** An option's value from and to text, strictly and the same in every locale. */
final class Values {
  private static final List<String> YES = List.of("true", "yes", "1");
  private static final List<String> NO = List.of("false", "no", "0");

  private Values() {}

  static String format(Object value) {
    if (value instanceof Enum<?> constant) {
      return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
    if (value instanceof Double number && Double.isFinite(number)) {
      return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
    return value.toString();
  }

  static Object parse(String typed, Option option, String name) {
    Class<?> type = option.type();
    String text = typed.strip();
    if (!option.choices().isEmpty()) {
      return choice(text, option, name);
    }
    if (type == Boolean.class) {
      String word = text.toLowerCase(Locale.ROOT);
      if (!YES.contains(word) && !NO.contains(word)) {
        throw refusal(name, "true or false", text);
      }
      return YES.contains(word);
    }
    if (type == Path.class) {
      try {
        // Only a shell expands the tilde, but people type it in dialogs and macros too.
        return typed.startsWith("~/")
            ? Path.of(System.getProperty("user.home"), typed.substring(2))
            : Path.of(typed);
      } catch (InvalidPathException e) {
        throw refusal(name, "a path that this system can name", text);
      }
    }
    return type == String.class ? text : number(text, type, name);
  }

  private static Object choice(String text, Option option, String name) {
    List<String> choices = option.choices();
    for (int i = 0; i < choices.size(); i++) {
      if (choices.get(i).replace('_', '-').equalsIgnoreCase(text.replace('_', '-'))) {
        return option.type().isEnum() ? option.type().getEnumConstants()[i] : choices.get(i);
      }
    }
    throw refusal(name, "one of " + String.join(", ", choices), text);
  }

  private static Object number(String text, Class<?> type, String name) {
    try {
      BigDecimal number = new BigDecimal(text);
      if (type == Integer.class) {
        return number.intValueExact();
      }
      if (type == Long.class) {
        return number.longValueExact();
      }
      if (Double.isFinite(number.doubleValue())) {
        return number.doubleValue();
      }
      throw refusal(name, "a smaller number", text);
    } catch (NumberFormatException | ArithmeticException e) {
      throw refusal(
          name, type == Double.class ? "a number, written like 0.25" : "a whole number", text);
    }
  }

  private static UsageException refusal(String name, String wanted, String text) {
    return new UsageException(name + " must be " + wanted + ", not \"" + text + "\".");
  }
}
