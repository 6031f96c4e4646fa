package org.morphogene.learn.network;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.morphogene.learn.network.Layer.Scale;

/** Lays out an untrained network, layer by layer. */
public final class NetworkBuilder {
  /** Layers that add to a skip start small, which does the job of batch normalisation. */
  private static final double SKIP_GAIN = 0.3;

  private final List<Layer> layers = new ArrayList<>();
  private final RandomGenerator random;
  private int channels;

  public NetworkBuilder(int inputs, RandomGenerator random) {
    this.channels = inputs;
    this.random = random;
  }

  /** The index of the latest layer, for a later skip. */
  public int latest() {
    return layers.size() - 1;
  }

  /** Mixes the channels of each pixel. */
  public NetworkBuilder pointwise(int outputs) {
    return add(Scale.SAME, 1, 1, outputs, Layer.NO_SKIP);
  }

  /** Adds a 3x3 convolution to its own input. */
  public NetworkBuilder residual(int dilation) {
    return add(Scale.SAME, 3, dilation, channels, latest());
  }

  public NetworkBuilder down(int kernel, int outputs) {
    return add(Scale.HALF, kernel, 1, outputs, Layer.NO_SKIP);
  }

  public NetworkBuilder up(int outputs) {
    return add(Scale.DOUBLE, 1, 1, outputs, Layer.NO_SKIP);
  }

  /** Returns to the scale of an earlier layer and adds that layer's output. */
  public NetworkBuilder upTo(int skip) {
    return add(Scale.DOUBLE, 1, 1, layers.get(skip).outputs(), skip);
  }

  public Network build() {
    return new Network(layers);
  }

  private NetworkBuilder add(Scale scale, int kernel, int dilation, int outputs, int skip) {
    int taps = kernel * kernel * (scale == Scale.HALF ? 4 * channels : channels);
    float[][] weights = new float[scale == Scale.DOUBLE ? 4 * outputs : outputs][taps];
    double spread = Math.sqrt(2.0 / taps) * (skip == Layer.NO_SKIP ? 1 : SKIP_GAIN);
    for (float[] row : weights) {
      for (int t = 0; t < taps; t++) {
        row[t] = (float) (spread * random.nextGaussian());
      }
    }
    var convolution = new Convolution(kernel, dilation, weights, new float[weights.length]);
    layers.add(new Layer(scale, convolution, skip));
    channels = outputs;
    return this;
  }
}
