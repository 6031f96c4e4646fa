package org.morphogene.learn.network;

import java.util.ArrayList;
import java.util.List;
import org.morphogene.learn.network.Layer.Scale;

/** The network's definition written out pixel by pixel in doubles, to check the fast code by. */
final class PlainNetwork {
  private PlainNetwork() {}

  /** The output by channel, row and column. */
  static double[][][] predict(Network network, Planes input) {
    double[][][] in = new double[input.depth()][input.height()][input.width()];
    forEach(in, (c, y, x) -> input.channels()[c][y * input.width() + x]);
    List<double[][][]> outputs = new ArrayList<>();
    for (Layer layer : network.layers()) {
      double[][][] sum = convolve(layer.convolution(), layer.scale() == Scale.HALF ? fold(in) : in);
      double[][][] out = layer.scale() == Scale.DOUBLE ? unfold(sum) : sum;
      if (layer.skip() != Layer.NO_SKIP) {
        forEach(out, (c, y, x) -> out[c][y][x] + outputs.get(layer.skip())[c][y][x]);
      }
      if (outputs.size() < network.layers().size() - 1) {
        forEach(out, (c, y, x) -> Math.max(0, out[c][y][x]));
      }
      outputs.add(out);
      in = out;
    }
    return in;
  }

  private interface Value {
    double at(int channel, int y, int x);
  }

  private static double[][][] forEach(double[][][] image, Value value) {
    for (int c = 0; c < image.length; c++) {
      for (int y = 0; y < image[c].length; y++) {
        for (int x = 0; x < image[c][y].length; x++) {
          image[c][y][x] = value.at(c, y, x);
        }
      }
    }
    return image;
  }

  private static double[][][] fold(double[][][] in) {
    return forEach(
        new double[4 * in.length][in[0].length / 2][in[0][0].length / 2],
        (c, y, x) -> in[c / 4][2 * y + c % 4 / 2][2 * x + c % 2]);
  }

  private static double[][][] unfold(double[][][] in) {
    return forEach(
        new double[in.length / 4][2 * in[0].length][2 * in[0][0].length],
        (c, y, x) -> in[4 * c + y % 2 * 2 + x % 2][y / 2][x / 2]);
  }

  private static double[][][] convolve(Convolution convolution, double[][][] in) {
    int kernel = convolution.kernel();
    return forEach(
        new double[convolution.outputs()][in[0].length][in[0][0].length],
        (o, y, x) -> {
          double sum = convolution.bias()[o];
          for (int place = 0; place < kernel * kernel; place++) {
            int row = y + (place / kernel - kernel / 2) * convolution.dilation();
            int column = x + (place % kernel - kernel / 2) * convolution.dilation();
            if (row >= 0 && row < in[0].length && column >= 0 && column < in[0][0].length) {
              for (int c = 0; c < in.length; c++) {
                sum += convolution.weights()[o][place * in.length + c] * in[c][row][column];
              }
            }
          }
          return sum;
        });
  }
}
