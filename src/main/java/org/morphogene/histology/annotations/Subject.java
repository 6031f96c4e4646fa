package org.morphogene.histology.annotations;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.morphogene.core.InputException;
import org.morphogene.table.CellText;

/** What a command looks for in annotations. Labels that could mean anything are never guessed. */
public enum Subject {
  GLANDS("gland|crypt|acin|tubul"),
  CANCER("tumou?r|cancer|carcinoma|malignan|gleason|invasive");

  private static final int MOST_CLASSES = 5;

  private static final Pattern DENIED = Pattern.compile("^(non?|not)( |(?=tum|canc|mal|gla|inv))");
  private static final Pattern OTHER_TISSUE =
      Pattern.compile("benign|normal|strom|lumen|necros|background|ignore|fat|immune|other");

  private final Pattern usual;

  Subject(String usual) {
    this.usual = Pattern.compile(usual);
  }

  /**
   * Which labels mark this subject.
   *
   * @param images the labels of each image's regions; one image alone may hold only one class
   * @param given the user's choice, if any
   */
  public Predicate<String> among(List<List<String>> images, List<String> given) {
    Set<String> all =
        images.stream()
            .flatMap(List::stream)
            .map(Subject::key)
            .collect(Collectors.toCollection(TreeSet::new));
    if (all.isEmpty()) {
      throw new InputException("The masks mark no region; outline the " + word() + " in them.");
    }
    Set<String> chosen = given.isEmpty() ? unaided(all, images) : chosen(all, given);
    return label -> chosen.contains(key(label));
  }

  private Set<String> chosen(Set<String> all, List<String> given) {
    for (String label : given) {
      if (!all.contains(key(label))) {
        throw new InputException(
            "No region is labelled %s; the labels are %s."
                .formatted(CellText.quote(label), CellText.list(all)));
      }
    }
    return given.stream().map(Subject::key).collect(Collectors.toSet());
  }

  private Set<String> unaided(Set<String> all, List<List<String>> images) {
    Set<String> named = all.stream().filter(this::names).collect(Collectors.toSet());
    if (!named.isEmpty()) {
      return named;
    }
    boolean oneKind =
        all.size() == 1
            ? all.stream().noneMatch(Subject::namesOtherTissue)
            : this == GLANDS && numberSingleGlands(all, images);
    if (!oneKind) {
      throw new InputException(
          "The regions are labelled %s; say with --%s which of these mark %s."
              .formatted(CellText.list(all), word(), word()));
    }
    return all;
  }

  /** A label image of glands has many numbers, or uses each of them once. */
  private static boolean numberSingleGlands(Set<String> all, List<List<String>> images) {
    return all.stream().allMatch(label -> label.matches("\\d+"))
        && (all.size() > MOST_CLASSES
            || images.stream().allMatch(labels -> Set.copyOf(labels).size() == labels.size()));
  }

  private boolean names(String label) {
    return usual.matcher(label).find()
        && !DENIED.matcher(label).find()
        && !(this == GLANDS ? label.contains("lumen") : namesOtherTissue(label));
  }

  private static boolean namesOtherTissue(String label) {
    return OTHER_TISSUE.matcher(label).find() || DENIED.matcher(label).find();
  }

  private String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  static String key(String label) {
    return label.isBlank()
        ? "unnamed"
        : label.toLowerCase(Locale.ROOT).replaceAll("[\\s_:#-]+", " ").strip();
  }
}
