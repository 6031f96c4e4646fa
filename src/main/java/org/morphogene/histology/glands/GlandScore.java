package org.morphogene.histology.glands;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.morphogene.histology.shapes.LabelImage;
import org.morphogene.histology.shapes.Painter;
import org.morphogene.slide.PixelSize;
import org.morphogene.slide.Tile;

/**
 * Agreement with outlined glands, pooled over images, as in the GlaS challenge (Sirinukunwattana
 * and others, 2017). A gland is matched if one found gland has most of its pixels, and more of them
 * than of any other gland.
 */
public final class GlandScore {
  /**
   * The pooled figures.
   *
   * @param objectDice each gland's Dice with its main counterpart, weighted by area, both ways
   */
  public record Summary(
      int outlined, int found, double pixelDice, double objectF1, double objectDice) {}

  /** The outlined glands or the found ones. */
  private static final class Side {
    int count;
    double pixels;
    double weightedDice;
  }

  private final Side truth = new Side();
  private final Side found = new Side();
  private double shared;
  private int matched;

  /** {@code outlined} has a number for each gland, on pixels of this size. */
  public GlandScore add(LabelImage outlined, PixelSize pixel, Glands glands) {
    Tile whole = new Tile(0, 0, outlined.width(), outlined.height());
    Painter painter = new Painter(glands.list().stream().map(Gland::outline).toList(), pixel);
    return add(outlined.read(whole), painter.paint(whole));
  }

  GlandScore add(int[] outlined, int[] called) {
    Map<List<Integer>, Integer> overlaps = new HashMap<>();
    int end;
    for (int i = 0; i < called.length; i = end) {
      end = i + 1;
      while (end < called.length && outlined[end] == outlined[i] && called[end] == called[i]) {
        end++;
      }
      overlaps.merge(List.of(outlined[i], called[i]), end - i, Integer::sum);
    }
    List<Map<Integer, Integer>> areas = List.of(new HashMap<>(), new HashMap<>());
    overlaps.forEach(
        (pair, pixels) -> {
          areas.get(0).merge(pair.get(0), pixels, Integer::sum);
          areas.get(1).merge(pair.get(1), pixels, Integer::sum);
        });
    areas.forEach(side -> side.remove(0));
    overlaps.keySet().removeIf(pair -> pair.contains(0));
    shared += overlaps.values().stream().mapToDouble(Integer::doubleValue).sum();
    tally(truth, 0, overlaps, areas);
    matched += tally(found, 1, overlaps, areas);
    return this;
  }

  /** Adds one side's glands, and counts those that cover most of their main counterpart. */
  private static int tally(
      Side side, int own, Map<List<Integer>, Integer> overlaps, List<Map<Integer, Integer>> areas) {
    Map<Integer, Map.Entry<List<Integer>, Integer>> main = new HashMap<>();
    overlaps
        .entrySet()
        .forEach(
            overlap ->
                main.merge(
                    overlap.getKey().get(own),
                    overlap,
                    (a, b) -> a.getValue() >= b.getValue() ? a : b));
    side.count += areas.get(own).size();
    side.pixels += areas.get(own).values().stream().mapToDouble(Integer::doubleValue).sum();
    int covering = 0;
    for (Map.Entry<List<Integer>, Integer> overlap : main.values()) {
      double area = areas.get(own).getOrDefault(overlap.getKey().get(own), 0);
      double other = areas.get(1 - own).getOrDefault(overlap.getKey().get(1 - own), 0);
      side.weightedDice += area * 2 * overlap.getValue() / (area + other);
      covering += overlap.getValue() > other / 2 ? 1 : 0;
    }
    return covering;
  }

  public Summary summary() {
    return new Summary(
        truth.count,
        found.count,
        2 * shared / (truth.pixels + found.pixels),
        2.0 * matched / (truth.count + found.count),
        (truth.weightedDice / truth.pixels + found.weightedDice / Math.max(1, found.pixels)) / 2);
  }
}
