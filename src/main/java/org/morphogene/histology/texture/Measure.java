package org.morphogene.histology.texture;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.morphogene.core.Feature;
import org.morphogene.histology.stain.Dye;

/** One number that describes the texture of one dye in a window. */
public final class Measure {
  /** The whole bank. Eosin has little fine structure, so it gets the first two families only. */
  public static final List<Measure> ALL = bank();

  /** What is computed in one go: its measures cost no more than one of them. */
  record Source(Dye dye, Family family) {}

  private final Source source;
  private final int index;
  private final Feature feature;

  private Measure(Source source, int index) {
    this.source = source;
    this.index = index;
    Feature plain = source.family().features().get(index);
    feature =
        source.dye() == Dye.HAEMATOXYLIN
            ? new Feature("h_" + plain.key(), plain.unit(), plain.definition())
            : new Feature("e_" + plain.key(), plain.unit(), "`h_" + plain.key() + "` of eosin.");
  }

  private static List<Measure> bank() {
    List<Family> families =
        List.of(
            new FirstOrder(),
            new Haralick(),
            new Gabor(4),
            new Gabor(8),
            FilterEnergies.wavelet(2),
            FilterEnergies.wavelet(4),
            FilterEnergies.wavelet(8),
            new BinaryPatterns(),
            FilterEnergies.laws(),
            new RunLengths(),
            new Textons());
    List<Measure> bank = new ArrayList<>();
    for (Dye dye : Dye.values()) {
      for (Family family : dye == Dye.HAEMATOXYLIN ? families : families.subList(0, 2)) {
        for (int index = 0; index < family.features().size(); index++) {
          bank.add(new Measure(new Source(dye, family), index));
        }
      }
    }
    return List.copyOf(bank);
  }

  /** By its key, in any letter case. */
  public static Optional<Measure> named(String key) {
    return ALL.stream().filter(each -> each.key().equalsIgnoreCase(key.strip())).findFirst();
  }

  /** In groups that cost no more to compute than one of their members. */
  public static Collection<List<Measure>> byFamily(List<Measure> measures) {
    return measures.stream()
        .collect(Collectors.groupingBy(Measure::source, LinkedHashMap::new, Collectors.toList()))
        .values();
  }

  public Feature feature() {
    return feature;
  }

  /** Such as {@code h_contrast}, for haematoxylin, or {@code e_level}, for eosin. */
  public String key() {
    return feature.key();
  }

  Source source() {
    return source;
  }

  int index() {
    return index;
  }
}
