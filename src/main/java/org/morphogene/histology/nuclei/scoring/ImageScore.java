package org.morphogene.histology.nuclei.scoring;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.morphogene.histology.nuclei.Dot;
import org.morphogene.histology.nuclei.NucleusClass;
import org.morphogene.histology.nuclei.dots.DotSet;
import org.morphogene.slide.PixelSize;

/**
 * One image's detections against its dots.
 *
 * @param group the patient; images of one group are resampled together
 * @param classes each class matched on its own; empty if no dot has a class
 * @param confusion of the pairs and leftovers from matching all nuclei
 * @param dotAreasUm2 NaN for a dot without an area
 */
public record ImageScore(
    String id,
    String group,
    Counts nuclei,
    Map<NucleusClass, Counts> classes,
    Map<Confusion, Long> confusion,
    double[] dotAreasUm2,
    double[] detectionAreasUm2) {

  public static final double DEFAULT_RADIUS_UM = 3;

  public static final List<NucleusClass> SCORED_CLASSES =
      List.of(NucleusClass.LYMPHOCYTE, NucleusClass.EPITHELIAL, NucleusClass.STROMAL);

  /** The classes of a dot and its detection; {@code none} stands for a missing partner. */
  public record Confusion(String dot, String detection) {}

  /** Scores what lies in the region that was marked. */
  public static ImageScore of(
      String id, String group, DotSet marked, List<Dot> found, PixelSize pixel, double radiusUm) {
    List<Dot> dots = marked.dots().stream().filter(at -> marked.covers(at.x(), at.y())).toList();
    List<Dot> detections = found.stream().filter(at -> marked.covers(at.x(), at.y())).toList();
    int[] partners = DotMatching.match(dots, detections, pixel, radiusUm);
    @Nullable Dot[] dotOf = new Dot[detections.size()];
    Map<Confusion, Long> confusion = new HashMap<>();
    for (int i = 0; i < partners.length; i++) {
      if (partners[i] == DotMatching.UNMATCHED) {
        confusion.merge(new Confusion(label(dots.get(i)), label(null)), 1L, Long::sum);
      } else {
        dotOf[partners[i]] = dots.get(i);
      }
    }
    for (int i = 0; i < dotOf.length; i++) {
      confusion.merge(new Confusion(label(dotOf[i]), label(detections.get(i))), 1L, Long::sum);
    }
    Map<NucleusClass, Counts> classes = new EnumMap<>(NucleusClass.class);
    boolean classified = dots.isEmpty() || dots.stream().anyMatch(dot -> dot.type() != null);
    for (NucleusClass type : classified ? SCORED_CLASSES : List.<NucleusClass>of()) {
      List<Dot> ofClass = dots.stream().filter(dot -> dot.type() == type).toList();
      List<Dot> called = new ArrayList<>();
      for (int i = 0; i < dotOf.length; i++) {
        if (detections.get(i).type() == type && canJudge(dotOf[i], type)) {
          called.add(detections.get(i));
        }
      }
      classes.put(type, count(DotMatching.match(ofClass, called, pixel, radiusUm), called));
    }
    Counts nuclei = count(partners, detections);
    return new ImageScore(
        id, group, nuclei, classes, confusion, areas(dots, pixel), areas(detections, pixel));
  }

  /** A dot without a class, or only "not a lymphocyte", cannot show a call to be wrong. */
  private static boolean canJudge(@Nullable Dot dot, NucleusClass called) {
    return dot == null
        || (dot.type() != null
            && (dot.type() != NucleusClass.OTHER || called == NucleusClass.LYMPHOCYTE));
  }

  private static Counts count(int[] partners, List<Dot> detections) {
    long matched = Arrays.stream(partners).filter(i -> i != DotMatching.UNMATCHED).count();
    return new Counts(partners.length, detections.size(), matched);
  }

  private static String label(@Nullable Dot dot) {
    if (dot == null) {
      return "none";
    }
    return dot.type() == null ? "unclassified" : dot.type().label();
  }

  private static double[] areas(List<Dot> dots, PixelSize pixel) {
    return dots.stream().mapToDouble(dot -> dot.areaPx() * pixel.x() * pixel.y()).toArray();
  }
}
