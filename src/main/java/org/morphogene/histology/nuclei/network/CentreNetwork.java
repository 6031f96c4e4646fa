package org.morphogene.histology.nuclei.network;

import java.util.random.RandomGenerator;
import org.morphogene.learn.network.Network;
import org.morphogene.learn.network.NetworkBuilder;

/** The shape of the network that marks nuclei. It gives {@link Outputs} at half the resolution. */
final class CentreNetwork {
  /** Working pixels along one side of an output cell. */
  static final int CELL = 2;

  private CentreNetwork() {}

  static Network untrained(RandomGenerator random) {
    NetworkBuilder builder = new NetworkBuilder(3, random);
    int half = builder.down(3, 16).residual(1).latest();
    int quarter = builder.down(1, 32).residual(1).latest();
    builder.down(1, 48).residual(1).residual(2);
    builder.upTo(quarter).residual(1);
    return builder.upTo(half).residual(1).pointwise(Outputs.CHANNELS).build();
  }
}
