package org.morphogene.learn.network;

/** The Adam update (Kingma and Ba) of one array of parameters. */
final class Adam {
  private static final float MEAN_MEMORY = 0.9f;
  private static final float SQUARE_MEMORY = 0.99f;
  private static final double TINY = 1e-10;

  private final float[] parameters;
  private final float[] mean;
  private final float[] square;
  private int steps;

  Adam(float[] parameters) {
    this.parameters = parameters;
    mean = new float[parameters.length];
    square = new float[parameters.length];
  }

  void step(float[] gradient, double rate) {
    steps++;
    double unbiased =
        Math.sqrt(1 - StrictMath.pow(SQUARE_MEMORY, steps))
            / (1 - StrictMath.pow(MEAN_MEMORY, steps));
    for (int i = 0; i < parameters.length; i++) {
      mean[i] = MEAN_MEMORY * mean[i] + (1 - MEAN_MEMORY) * gradient[i];
      square[i] = SQUARE_MEMORY * square[i] + (1 - SQUARE_MEMORY) * gradient[i] * gradient[i];
      parameters[i] -= (float) (rate * unbiased * mean[i] / (Math.sqrt(square[i]) + TINY));
    }
  }
}
