package org.morphogene.histology.nuclei.network;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.morphogene.histology.nuclei.NucleusClass;
import org.morphogene.learn.network.Planes;

/**
 * The channels that both networks give, and the gradients of their losses: the log odds of a
 * nucleus, those of the first two classes against the last, and (from the first network only) the
 * log of the nucleus's size.
 */
final class Outputs {
  static final int CHANNELS = 4;
  static final List<NucleusClass> CLASSES =
      List.of(NucleusClass.LYMPHOCYTE, NucleusClass.EPITHELIAL, NucleusClass.STROMAL);

  private static final int SIZE = 3;
  private static final double USUAL_RADIUS = 6;

  /**
   * Larger errors in log size pull no harder, since the traced sizes that teach it can be far out.
   */
  private static final double SIZE_TOLERANCE = 0.1;

  private Outputs() {}

  static float presence(Planes output, int pixel) {
    return (float) (1 / (1 + StrictMath.exp(-output.channels()[0][pixel])));
  }

  static float[] probabilities(Planes output, int pixel) {
    double first = bounded(output.channels()[1][pixel], 30);
    double second = bounded(output.channels()[2][pixel], 30);
    double firstOdds = StrictMath.exp(first);
    double secondOdds = StrictMath.exp(second);
    double total = firstOdds + secondOdds + 1;
    return new float[] {
      (float) (firstOdds / total), (float) (secondOdds / total), (float) (1 / total)
    };
  }

  /** The radius of a disc of the nucleus's area, in pixels. */
  static float radius(Planes output, int pixel) {
    return (float) (USUAL_RADIUS * StrictMath.exp(bounded(output.channels()[SIZE][pixel], 1.2)));
  }

  static void teachPresence(Planes output, int pixel, float truth, Planes gradient) {
    gradient.channels()[0][pixel] = presence(output, pixel) - truth;
  }

  /** By cross-entropy. A vague label counts only against the classes that it rules out. */
  static void teachClass(
      Planes output, int pixel, @Nullable NucleusClass label, float weight, Planes gradient) {
    float[] probabilities = probabilities(output, pixel);
    float allowed = 0;
    for (int k = 0; k < probabilities.length; k++) {
      allowed += allows(label, CLASSES.get(k)) ? probabilities[k] : 0;
    }
    for (int k = 0; k < probabilities.length - 1; k++) {
      float target = allows(label, CLASSES.get(k)) ? probabilities[k] / allowed : 0;
      gradient.channels()[1 + k][pixel] = weight * (probabilities[k] - target);
    }
  }

  /** By Huber's loss. */
  static void teachSize(Planes output, int pixel, double areaPx, float weight, Planes gradient) {
    double error =
        output.channels()[SIZE][pixel] - Math.log(Math.sqrt(areaPx / Math.PI) / USUAL_RADIUS);
    gradient.channels()[SIZE][pixel] = (float) (weight * bounded(error / SIZE_TOLERANCE, 1));
  }

  private static boolean allows(@Nullable NucleusClass label, NucleusClass type) {
    return label == null
        || label == type
        || (label == NucleusClass.OTHER && type != NucleusClass.LYMPHOCYTE);
  }

  private static double bounded(double value, double bound) {
    return Math.max(-bound, Math.min(bound, value));
  }
}
