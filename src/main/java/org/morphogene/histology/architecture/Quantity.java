package org.morphogene.histology.architecture;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.morphogene.core.Feature;

/** Something measured on every cell, edge, triangle or nucleus, and summarised over them all. */
record Quantity(String key, Unit unit, String definition, List<Statistic> statistics) {

  enum Unit {
    COUNT("", ""),
    LENGTH("_um", "µm"),
    AREA("_um2", "µm²");

    private final String suffix;
    private final String symbol;

    Unit(String suffix, String symbol) {
      this.suffix = suffix;
      this.symbol = symbol;
    }
  }

  enum Statistic {
    MEAN("Mean", true),
    SD("Standard deviation", true),
    MIN_MAX_RATIO("Minimum / maximum", false),
    DISORDER("Disorder, sd / (mean + sd),", false);

    private final String words;
    private final boolean hasUnit;

    Statistic(String words, boolean hasUnit) {
      this.words = words;
      this.hasUnit = hasUnit;
    }

    double of(Summary summary) {
      return switch (this) {
        case MEAN -> summary.mean();
        case SD -> summary.sd();
        case MIN_MAX_RATIO -> summary.minMaxRatio();
        case DISORDER -> summary.disorder();
      };
    }
  }

  private static final List<Statistic> WITHOUT_RATIO =
      List.of(Statistic.MEAN, Statistic.SD, Statistic.DISORDER);

  static Quantity ofGraph(String key, Unit unit, String definition) {
    return new Quantity(key, unit, definition, List.of(Statistic.values()));
  }

  static Quantity ofNuclei(String key, Unit unit, String definition) {
    return new Quantity(key, unit, definition, WITHOUT_RATIO);
  }

  List<Measurement> measure(Summary summary) {
    List<Measurement> measurements = new ArrayList<>();
    for (Statistic statistic : statistics) {
      Unit shown = statistic.hasUnit ? unit : Unit.COUNT;
      String name = key + "_" + statistic.name().toLowerCase(Locale.ROOT) + shown.suffix;
      Feature feature =
          new Feature(name, shown.symbol, statistic.words + " of " + definition + ".");
      measurements.add(new Measurement(feature, statistic.of(summary)));
    }
    return measurements;
  }
}
