package org.morphogene.histology.nuclei.scoring;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.morphogene.histology.nuclei.NucleusClass;
import org.morphogene.stats.Summaries;

/**
 * The scores of a set of images, as summary.json has them.
 *
 * @param resampled what the bootstrap drew: "groups", or with few of them "groups and nuclei"
 * @param classes those that the dots have and the detector can name
 * @param confusion counts by the dot's class, then the detection's
 * @param medianArea null unless dots have areas
 */
public record Evaluation(
    int images,
    int groups,
    double radiusUm,
    String resampled,
    Scores nuclei,
    Map<String, Scores> classes,
    Map<String, Map<String, Long>> confusion,
    @Nullable MedianArea medianArea) {

  /** Over all nuclei of the images whose dots have areas. The ratio is detections to dots. */
  public record MedianArea(double dotsUm2, double detectionsUm2, double ratio) {}

  public static Evaluation of(List<ImageScore> images, double radiusUm, long seed) {
    Map<String, Map<String, Long>> confusion = new TreeMap<>();
    for (ImageScore image : images) {
      image
          .confusion()
          .forEach(
              (cell, count) ->
                  confusion
                      .computeIfAbsent(cell.dot(), dot -> new TreeMap<>())
                      .merge(cell.detection(), count, Long::sum));
    }
    boolean lymphocytesOnly =
        confusion.values().stream().anyMatch(row -> row.containsKey(NucleusClass.OTHER.label()));
    Map<String, Scores> classes = new LinkedHashMap<>();
    for (NucleusClass type : ImageScore.SCORED_CLASSES) {
      if (confusion.containsKey(type.label())
          && (type == NucleusClass.LYMPHOCYTE || !lymphocytesOnly)) {
        List<Counts> groups =
            byGroup(images, image -> image.classes().getOrDefault(type, Counts.ZERO));
        classes.put(type.label(), Scores.of(groups, seed));
      }
    }
    List<Counts> groups = byGroup(images, ImageScore::nuclei);
    return new Evaluation(
        images.size(),
        groups.size(),
        radiusUm,
        groups.size() < Scores.FEWEST_GROUPS ? "groups and nuclei" : "groups",
        Scores.of(groups, seed),
        classes,
        confusion,
        medianArea(images));
  }

  private static List<Counts> byGroup(List<ImageScore> images, Function<ImageScore, Counts> part) {
    Map<String, Counts> groups = new TreeMap<>();
    images.forEach(image -> groups.merge(image.group(), part.apply(image), Counts::plus));
    return List.copyOf(groups.values());
  }

  private static @Nullable MedianArea medianArea(List<ImageScore> images) {
    List<ImageScore> outlined =
        images.stream().filter(image -> Summaries.known(image.dotAreasUm2()).length > 0).toList();
    if (outlined.isEmpty()) {
      return null;
    }
    double dots = median(outlined, ImageScore::dotAreasUm2);
    double detections = median(outlined, ImageScore::detectionAreasUm2);
    return new MedianArea(dots, detections, detections / dots);
  }

  private static double median(List<ImageScore> images, Function<ImageScore, double[]> areas) {
    return Summaries.median(images.stream().map(areas).flatMapToDouble(Arrays::stream).toArray());
  }
}
