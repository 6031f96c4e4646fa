package org.morphogene.histology.nuclei.network;

import java.util.random.RandomGenerator;
import org.morphogene.learn.network.Network;
import org.morphogene.learn.network.NetworkBuilder;
import org.morphogene.learn.network.Planes;
import org.morphogene.slide.RgbImage;

/** The shape of the network that marks nuclei. It gives {@link Outputs} at half the resolution. */
final class CentreNetwork {
  /** Working pixels along one side of an output cell. */
  static final int CELL = 2;

  private static final float[] INPUT_OF_LEVEL = new float[256];

  static {
    // Absorbance, softened in the dark where it is mostly noise, with typical tissue near zero.
    for (int level = 0; level < INPUT_OF_LEVEL.length; level++) {
      INPUT_OF_LEVEL[level] = (float) (-2 * StrictMath.log((level + 32) / 192.0));
    }
  }

  private CentreNetwork() {}

  static Network untrained(RandomGenerator random) {
    NetworkBuilder builder = new NetworkBuilder(3, random);
    int half = builder.down(3, 16).residual(1).latest();
    int quarter = builder.down(1, 32).residual(1).latest();
    builder.down(1, 48).residual(1).residual(2);
    builder.upTo(quarter).residual(1);
    return builder.upTo(half).residual(1).pointwise(Outputs.CHANNELS).build();
  }

  static Planes input(RgbImage image) {
    Planes planes = Planes.zeros(image.width(), image.height(), 3);
    int[] pixels = image.pixels();
    for (int c = 0; c < 3; c++) {
      float[] channel = planes.channels()[c];
      int shift = 16 - 8 * c;
      for (int i = 0; i < pixels.length; i++) {
        channel[i] = INPUT_OF_LEVEL[pixels[i] >> shift & 0xff];
      }
    }
    return planes;
  }
}
