package org.morphogene.learn.network;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import org.morphogene.core.Seeds;
import org.morphogene.core.Work;

/** Trains a network by stochastic gradient descent. The result does not depend on the threads. */
public final class Trainer {
  private static final double WARM_UP_SHARE = 0.03;
  private static final double COOL_DOWN_SHARE = 0.8;
  private static final double ADAM_RATE_SHARE = 0.25;

  /**
   * An input with its loss.
   *
   * @param lossGradient turns the network's output into the gradient of the loss by that output
   */
  public record Example(Planes input, UnaryOperator<Planes> lossGradient) {}

  /**
   * How long and how fast to learn.
   *
   * @param batch the examples of one step, which is also the most threads that are of use
   * @param rate the peak learning rate
   */
  public record Schedule(String name, int steps, int batch, double rate, long seed) {
    double rateAt(int step) {
      double done = (step + 0.5) / steps;
      return rate * Math.min(1, Math.min(done / WARM_UP_SHARE, (1 - done) / COOL_DOWN_SHARE));
    }
  }

  private final List<Muon> hiddenWeights = new ArrayList<>();
  private final List<Adam> biases = new ArrayList<>();
  private final List<Adam> outputWeights;

  private Trainer(Network network) {
    List<Convolution> convolutions = network.layers().stream().map(Layer::convolution).toList();
    int last = convolutions.size() - 1;
    convolutions.forEach(convolution -> biases.add(new Adam(convolution.bias())));
    convolutions.subList(0, last).forEach(hidden -> hiddenWeights.add(new Muon(hidden.weights())));
    outputWeights = Arrays.stream(convolutions.get(last).weights()).map(Adam::new).toList();
  }

  /** A trained copy of {@code start}. Each example is drawn with a random stream of its own. */
  public static Network train(
      Network start, Function<RandomGenerator, Example> examples, Schedule schedule, Work work) {
    Network network = start.copy();
    Trainer trainer = new Trainer(network);
    Work batchWork = work.quiet(work.threads());
    for (int step = 0; step < schedule.steps(); step++) {
      long stepNumber = step;
      List<List<Convolution>> gradients =
          batchWork.map(
              schedule.name(),
              schedule.batch(),
              index -> {
                Example example = examples.apply(Seeds.stream(schedule.seed(), stepNumber, index));
                return network.gradient(example.input(), example.lossGradient());
              });
      trainer.update(sum(gradients), schedule.rateAt(step));
      work.progress(schedule.name(), step + 1L, schedule.steps());
    }
    return network;
  }

  private static List<Convolution> sum(List<List<Convolution>> gradients) {
    List<Convolution> total = gradients.get(0);
    for (List<Convolution> gradient : gradients.subList(1, gradients.size())) {
      for (int layer = 0; layer < total.size(); layer++) {
        Convolution into = total.get(layer);
        Rows.add(into.bias(), gradient.get(layer).bias(), into.outputs());
        for (int o = 0; o < into.outputs(); o++) {
          Rows.add(into.weights()[o], gradient.get(layer).weights()[o], into.weights()[o].length);
        }
      }
    }
    return total;
  }

  private void update(List<Convolution> gradient, double rate) {
    for (int layer = 0; layer < biases.size(); layer++) {
      biases.get(layer).step(gradient.get(layer).bias(), rate * ADAM_RATE_SHARE);
    }
    for (int layer = 0; layer < hiddenWeights.size(); layer++) {
      hiddenWeights.get(layer).step(gradient.get(layer).weights(), rate);
    }
    float[][] last = gradient.get(gradient.size() - 1).weights();
    for (int o = 0; o < last.length; o++) {
      outputWeights.get(o).step(last[o], rate * ADAM_RATE_SHARE);
    }
  }
}
