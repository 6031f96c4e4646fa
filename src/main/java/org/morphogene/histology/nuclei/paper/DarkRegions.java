package org.morphogene.histology.nuclei.paper;

import java.util.Arrays;
import java.util.List;
import org.morphogene.histology.OpticalDensity;
import org.morphogene.histology.nuclei.Candidate;
import org.morphogene.histology.nuclei.Patch;
import org.morphogene.histology.nuclei.Rays;
import org.morphogene.histology.regions.GreyImage;
import org.morphogene.histology.regions.Region;
import org.morphogene.histology.regions.RegionGrower;

/** Candidates grown from dark spots. A candidate's evidence is the strength of its boundary. */
final class DarkRegions {
  private static final RegionGrower GROWER = new RegionGrower(List.of(2.5, 4.0), 8, 24);

  /** Evens out chromatin, whose clumps would otherwise have the strongest boundaries. */
  private static final double GRAIN_SIGMA = 1.2;

  static final int MARGIN = GROWER.reach() + (int) Math.ceil(3 * GRAIN_SIGMA);

  private DarkRegions() {}

  static List<Candidate> detect(Patch patch) {
    int width = patch.image().width();
    int[] pixels = patch.image().pixels();
    float[] darkness = new float[pixels.length];
    for (int i = 0; i < pixels.length; i++) {
      darkness[i] = 256 - OpticalDensity.luminance(pixels[i]);
    }
    GreyImage image = new GreyImage(width, patch.image().height(), darkness).smoothed(GRAIN_SIGMA);
    return GROWER.regions(image).stream()
        .filter(
            region ->
                patch.core().contains(region.seed() % width, Math.floorDiv(region.seed(), width)))
        .map(region -> candidate(region, patch))
        .toList();
  }

  private static Candidate candidate(Region region, Patch patch) {
    int width = patch.image().width();
    int seedX = region.seed() % width;
    int seedY = region.seed() / width;
    int[] pixels = region.pixels().clone();
    Arrays.sort(pixels);
    float dx =
        0.5f + (float) Arrays.stream(pixels).map(p -> p % width - seedX).average().orElseThrow();
    float dy =
        0.5f + (float) Arrays.stream(pixels).map(p -> p / width - seedY).average().orElseThrow();
    float[] radii = new float[Rays.COUNT];
    for (int ray = 0; ray < Rays.COUNT; ray++) {
      float r = 1.25f;
      while (Arrays.binarySearch(
              pixels,
              region.seed()
                  + (int) Math.floor(dy + r * Rays.y(ray)) * width
                  + (int) Math.floor(dx + r * Rays.x(ray)))
          >= 0) {
        r += 0.5f;
      }
      radii[ray] = r - 0.25f;
    }
    return patch.candidate(
        new Patch.Centre(seedX, seedY, dx, dy), radii, new float[] {region.strength()});
  }
}
