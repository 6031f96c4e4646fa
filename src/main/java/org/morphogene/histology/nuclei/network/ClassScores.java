package org.morphogene.histology.nuclei.network;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.morphogene.histology.nuclei.NucleusClass;
import org.morphogene.learn.network.Planes;

/** Reads what both networks give: the log odds of a nucleus, then a score for each class. */
final class ClassScores {
  static final List<NucleusClass> CLASSES =
      List.of(NucleusClass.LYMPHOCYTE, NucleusClass.EPITHELIAL, NucleusClass.STROMAL);
  static final int COUNT = CLASSES.size();

  private ClassScores() {}

  static float presence(Planes output, int pixel) {
    return (float) (1 / (1 + StrictMath.exp(-output.channels()[0][pixel])));
  }

  static float[] probabilities(Planes output, int pixel) {
    float[][] scores = output.channels();
    float highest = Math.max(scores[1][pixel], Math.max(scores[2][pixel], scores[3][pixel]));
    float[] probabilities = new float[COUNT];
    float total = 0;
    for (int k = 0; k < COUNT; k++) {
      probabilities[k] = (float) StrictMath.exp(Math.max(-30, scores[1 + k][pixel] - highest));
      total += probabilities[k];
    }
    for (int k = 0; k < COUNT; k++) {
      probabilities[k] /= total;
    }
    return probabilities;
  }

  /** Adds the cross-entropy's gradient. A vague label counts against the classes it rules out. */
  static void addGradient(
      Planes output, int pixel, @Nullable NucleusClass label, float weight, Planes gradient) {
    float[] probabilities = probabilities(output, pixel);
    float allowed = 0;
    for (int k = 0; k < COUNT; k++) {
      allowed += allows(label, CLASSES.get(k)) ? probabilities[k] : 0;
    }
    for (int k = 0; k < COUNT; k++) {
      float target = allows(label, CLASSES.get(k)) ? probabilities[k] / allowed : 0;
      gradient.channels()[1 + k][pixel] += weight * (probabilities[k] - target);
    }
  }

  private static boolean allows(@Nullable NucleusClass label, NucleusClass type) {
    return label == null
        || label == type
        || (label == NucleusClass.OTHER && type != NucleusClass.LYMPHOCYTE);
  }
}
