package org.morphogene.histology.nuclei.network;

import static org.morphogene.histology.nuclei.NucleusMeasurements.AREA;
import static org.morphogene.histology.nuclei.NucleusMeasurements.ECCENTRICITY;
import static org.morphogene.histology.nuclei.NucleusMeasurements.HAEMATOXYLIN;
import static org.morphogene.histology.nuclei.NucleusMeasurements.LUMINANCE;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.morphogene.histology.nuclei.Candidate;
import org.morphogene.learn.network.Network;
import org.morphogene.learn.network.NetworkBuilder;
import org.morphogene.learn.network.Planes;
import org.morphogene.stats.spatial.PointIndex;

/**
 * Describes each candidate by its own traits and by those of the candidates around it, at three
 * distances. A small network then decides from that: a nucleus that is small and dark for its
 * surroundings, among lymphocytes, is likelier to be one too, however pale the slide.
 */
final class Neighbourhood {
  static final double REACH_UM = 60;

  private static final double[] RADII_UM = {12, 28, REACH_UM};
  private static final int TRAITS = 8;
  private static final int HIDDEN = 24;

  /**
   * Own traits, own log evidence, for each radius a count and the neighbours' mean traits, and last
   * the square of the first trait.
   */
  static final int INPUTS = 40;

  private Neighbourhood() {}

  static Network untrained(RandomGenerator random) {
    return new NetworkBuilder(INPUTS, random).pointwise(HIDDEN).pointwise(Outputs.CHANNELS).build();
  }

  /** One pixel per candidate, in a single row. */
  static Planes describe(List<Candidate> candidates) {
    float[][] traits = candidates.stream().map(Neighbourhood::traits).toArray(float[][]::new);
    PointIndex index = Candidate.index(candidates);
    Planes description = Planes.zeros(candidates.size(), 1, INPUTS);
    float[][] inputs = description.channels();
    float[][] sums = new float[RADII_UM.length][TRAITS + 1];
    for (int i = 0; i < traits.length; i++) {
      Candidate candidate = candidates.get(i);
      int self = i;
      Arrays.stream(sums).forEach(sum -> Arrays.fill(sum, 0));
      index.within(
          candidate.xUm(),
          candidate.yUm(),
          REACH_UM,
          (other, squaredDistance) -> {
            if (other != self) {
              add(traits[other], candidates.get(other).evidence()[0], squaredDistance, sums);
            }
          });
      int input = 0;
      for (float trait : traits[i]) {
        inputs[input++][i] = trait;
      }
      for (float probability : candidate.evidence()) {
        inputs[input++][i] = log(probability + 0.01) / 2 + 0.7f;
      }
      for (float[] sum : sums) {
        inputs[input++][i] = log(0.5 + sum[TRAITS]) / 2;
        // A candidate with few neighbours is taken to be like them.
        for (int t = 0; t < TRAITS; t++) {
          inputs[input++][i] = (sum[t] + 0.1f * traits[i][t]) / (sum[TRAITS] + 0.1f);
        }
      }
      inputs[input][i] = traits[i][0] * traits[i][0];
    }
    return description;
  }

  private static void add(float[] traits, float presence, double squaredDistance, float[][] sums) {
    for (int k = 0; k < RADII_UM.length; k++) {
      float closeness = (float) (1 - squaredDistance / (RADII_UM[k] * RADII_UM[k]));
      if (closeness > 0) {
        float weight = presence * closeness * closeness;
        for (int t = 0; t < TRAITS; t++) {
          sums[k][t] += weight * traits[t];
        }
        sums[k][TRAITS] += weight;
      }
    }
  }

  /** Each scaled to lie mostly between -1 and 1. */
  private static float[] traits(Candidate candidate) {
    float[] evidence = candidate.evidence();
    float[] measured = candidate.measurements();
    return new float[] {
      4 * (evidence[0] - 0.45f),
      2 * evidence[1] - 0.5f,
      2 * evidence[2] - 1,
      2 * evidence[3] - 0.5f,
      1.5f * log(measured[AREA] / 30),
      4 * (measured[ECCENTRICITY] - 0.65f),
      2 * log(Math.max(0.05, measured[HAEMATOXYLIN]) / 0.6),
      (measured[LUMINANCE] - 110) / 40
    };
  }

  private static float log(double value) {
    return (float) StrictMath.log(value);
  }
}
