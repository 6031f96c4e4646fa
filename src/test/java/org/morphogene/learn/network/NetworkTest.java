package org.morphogene.learn.network;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.random.RandomGenerator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.morphogene.core.Seeds;
import org.morphogene.core.Work;

class NetworkTest {
  /** Has every kind of layer. */
  private static Network small(RandomGenerator random) {
    NetworkBuilder builder = new NetworkBuilder(3, random);
    int half = builder.down(3, 4).residual(1).latest();
    builder.down(1, 8).residual(2).upTo(half).residual(1).pointwise(4);
    Network network = builder.build();
    for (Layer layer : network.layers()) {
      fill(layer.convolution().bias(), 0.1, random);
    }
    return network;
  }

  private static Planes noise(int width, int height, int depth, RandomGenerator random) {
    Planes planes = Planes.zeros(width, height, depth);
    for (float[] channel : planes.channels()) {
      fill(channel, 1, random);
    }
    return planes;
  }

  private static void fill(float[] values, double spread, RandomGenerator random) {
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) (spread * random.nextGaussian());
    }
  }

  @Property(tries = 12, seed = "1")
  void agreesWithThePlainDefinition(
      @ForAll @IntRange(min = 1, max = 25) int blocksAcross,
      @ForAll @IntRange(min = 1, max = 25) int blocksDown,
      @ForAll long seed) {
    RandomGenerator random = Seeds.stream(seed);
    Network network = small(random);
    Planes input = noise(4 * blocksAcross, 4 * blocksDown, 3, random);
    Planes fast = network.predict(input);
    double[][][] plain = PlainNetwork.predict(network, input);
    for (int c = 0; c < fast.depth(); c++) {
      for (int i = 0; i < fast.area(); i++) {
        assertEquals(plain[c][i / fast.width()][i % fast.width()], fast.channels()[c][i], 1e-4);
      }
    }
  }

  @Test
  void everyWeightsGradientMatchesFiniteDifferences() {
    RandomGenerator random = Seeds.stream(2);
    Network network = small(random);
    Planes input = noise(16, 12, 3, random);
    Planes lossWeights = noise(8, 6, 4, random);
    List<Convolution> gradient = network.gradient(input, output -> lossWeights);
    for (int layer = 0; layer < gradient.size(); layer++) {
      Convolution convolution = network.layers().get(layer).convolution();
      check(convolution.bias(), gradient.get(layer).bias(), network, input, lossWeights);
      for (int o = 0; o < convolution.outputs(); o++) {
        check(
            convolution.weights()[o],
            gradient.get(layer).weights()[o],
            network,
            input,
            lossWeights);
      }
    }
  }

  private static void check(
      float[] parameters, float[] gradient, Network network, Planes input, Planes lossWeights) {
    for (int i = 0; i < parameters.length; i++) {
      float original = parameters[i];
      float above = original + 1e-6f;
      float below = original - 1e-6f;
      parameters[i] = above;
      double rise = loss(network, input, lossWeights);
      parameters[i] = below;
      rise -= loss(network, input, lossWeights);
      parameters[i] = original;
      assertEquals(rise / ((double) above - below), gradient[i], 1e-4);
    }
  }

  private static double loss(Network network, Planes input, Planes weights) {
    double[][][] output = PlainNetwork.predict(network, input);
    double loss = 0;
    for (int c = 0; c < weights.depth(); c++) {
      for (int i = 0; i < weights.area(); i++) {
        loss += weights.channels()[c][i] * output[c][i / weights.width()][i % weights.width()];
      }
    }
    return loss;
  }

  @Test
  void anEdgeIsFeltExactlyAsFarAsTheReach() {
    RandomGenerator random = Seeds.stream(3);
    Network network = small(random);
    Planes tall = noise(16, 96, 3, random);
    Planes cut = Planes.zeros(16, 64, 3);
    for (int c = 0; c < 3; c++) {
      System.arraycopy(tall.channels()[c], 32 * 16, cut.channels()[c], 0, cut.area());
    }
    float[] whole = network.predict(tall).channels()[0];
    float[] part = network.predict(cut).channels()[0];
    int firstSafe = network.reach() / network.outputStep() * 8;
    for (int i = firstSafe; i < part.length; i++) {
      assertEquals(whole[16 * 8 + i], part[i]);
    }
    assertNotEquals(whole[16 * 8 + firstSafe - 4], part[firstSafe - 4]);
  }

  /** The task is to give each pixel the size of its first channel, which no linear map can. */
  private static Trainer.Example absoluteValue(RandomGenerator random) {
    Planes input = noise(64, 1, 4, random);
    return new Trainer.Example(
        input,
        output -> {
          Planes gradient = Planes.zeros(64, 1, 4);
          for (int i = 0; i < 64; i++) {
            gradient.channels()[0][i] = output.channels()[0][i] - Math.abs(input.channels()[0][i]);
          }
          return gradient;
        });
  }

  @Test
  void trainingLearnsAndDoesNotDependOnThreads() {
    Network start = new NetworkBuilder(4, Seeds.stream(4)).pointwise(8).pointwise(4).build();
    var schedule = new Trainer.Schedule("", 500, 3, 0.05, 4);
    Network alone = Trainer.train(start, NetworkTest::absoluteValue, schedule, Work.serial());
    Network shared =
        Trainer.train(start, NetworkTest::absoluteValue, schedule, Work.withThreads(3));
    assertEquals(StoredNetwork.of(alone), StoredNetwork.of(shared));
    Trainer.Example unseen = absoluteValue(Seeds.stream(5));
    for (float error : unseen.lossGradient().apply(alone.predict(unseen.input())).channels()[0]) {
      assertTrue(Math.abs(error) < 0.1, "error " + error);
    }
  }

  @Test
  void aStoredNetworkPredictsTheSame() {
    RandomGenerator random = Seeds.stream(6);
    Network network = small(random);
    Planes input = noise(16, 16, 3, random);
    assertArrayEquals(
        network.predict(input).channels(),
        StoredNetwork.of(network).network().predict(input).channels());
  }

  @Test
  void layersThatDoNotFitAreRefused() {
    List<Layer> layers = small(Seeds.stream(7)).layers();
    assertThrows(
        IllegalArgumentException.class, () -> new Network(List.of(layers.get(0), layers.get(3))));
  }
}
