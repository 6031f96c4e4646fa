package org.morphogene.learn.network;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Base64;
import java.util.List;
import org.morphogene.learn.network.Layer.Scale;

/** A network as plain data for a model file. Packed numbers load far faster than decimal ones. */
public record StoredNetwork(List<StoredLayer> layers) {

  /**
   * A layer and its convolution.
   *
   * @param values base64 of big-endian 32-bit floats: the biases, then each output's weights
   */
  public record StoredLayer(
      Scale scale, int kernel, int dilation, int outputs, int skip, String values) {

    static StoredLayer of(Layer layer) {
      Convolution convolution = layer.convolution();
      int outputs = convolution.outputs();
      ByteBuffer bytes =
          ByteBuffer.allocate(Float.BYTES * outputs * (1 + convolution.weights()[0].length));
      FloatBuffer floats = bytes.asFloatBuffer().put(convolution.bias());
      for (float[] row : convolution.weights()) {
        floats.put(row);
      }
      String values = Base64.getEncoder().encodeToString(bytes.array());
      return new StoredLayer(
          layer.scale(),
          convolution.kernel(),
          convolution.dilation(),
          outputs,
          layer.skip(),
          values);
    }

    Layer layer() {
      FloatBuffer floats = ByteBuffer.wrap(Base64.getDecoder().decode(values)).asFloatBuffer();
      if (outputs < 1 || floats.limit() / outputs < 2 || floats.limit() % outputs != 0) {
        throw new IllegalArgumentException("a layer has the wrong number of weights");
      }
      for (int i = 0; i < floats.limit(); i++) {
        if (!Float.isFinite(floats.get(i))) {
          throw new IllegalArgumentException("a weight is not a number");
        }
      }
      float[] bias = new float[outputs];
      float[][] weights = new float[outputs][floats.limit() / outputs - 1];
      floats.get(bias);
      for (float[] row : weights) {
        floats.get(row);
      }
      return new Layer(scale, new Convolution(kernel, dilation, weights, bias), skip);
    }
  }

  public static StoredNetwork of(Network network) {
    return new StoredNetwork(network.layers().stream().map(StoredLayer::of).toList());
  }

  /** Throws if the layers do not make a network. */
  public Network network() {
    return new Network(layers.stream().map(StoredLayer::layer).toList());
  }
}
