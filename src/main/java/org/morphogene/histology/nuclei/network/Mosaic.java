package org.morphogene.histology.nuclei.network;

import static org.morphogene.histology.nuclei.network.CentreNetwork.CELL;

import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.morphogene.histology.NetworkInput;
import org.morphogene.histology.nuclei.Dot;
import org.morphogene.histology.nuclei.TrainingImage;
import org.morphogene.histology.nuclei.views.Views;
import org.morphogene.learn.network.Planes;
import org.morphogene.learn.network.Trainer;
import org.morphogene.slide.RgbImage;

/**
 * One training example: a few views stacked into one image, so that the network's rows are long
 * enough to run fast, and what it should answer.
 */
final class Mosaic {
  private static final int VIEWS = 4;
  private static final int SIZE = 96;
  private static final int CELLS = SIZE / CELL;

  /** Cells along each view's edge that carry no loss, since their nuclei are cut. */
  private static final int SEAM = 1;

  /** A centre is a Gaussian this wide, in pixels: dots stray further in large nuclei. */
  private static final double LEAST_SIGMA = 1.0;

  private static final double SIGMA_PER_RADIUS = 0.22;
  private static final float CLASS_WEIGHT = 0.35f;
  private static final float SIZE_WEIGHT = 0.12f;
  private static final float LEAST_CLASS_HEAT = 0.2f;

  private final int[] pixels = new int[VIEWS * SIZE * SIZE];
  private final float[] heat = new float[VIEWS * CELLS * CELLS];
  private final boolean[] labelled = new boolean[heat.length];
  private final @Nullable Dot[] nearest = new Dot[heat.length];

  private Mosaic() {}

  static Trainer.Example draw(Views views, RandomGenerator random) {
    Mosaic mosaic = new Mosaic();
    for (int v = 0; v < VIEWS; v++) {
      mosaic.place(views.draw(SIZE, random), v);
    }
    Planes input = NetworkInput.of(new RgbImage(SIZE, VIEWS * SIZE, mosaic.pixels));
    return new Trainer.Example(input, mosaic::lossGradient);
  }

  private void place(TrainingImage view, int index) {
    System.arraycopy(view.image().pixels(), 0, pixels, index * SIZE * SIZE, SIZE * SIZE);
    int first = index * CELLS * CELLS;
    for (int y = SEAM; y < CELLS - SEAM; y++) {
      for (int x = SEAM; x < CELLS - SEAM; x++) {
        labelled[first + y * CELLS + x] = view.isMarked((x + 0.5) * CELL, (y + 0.5) * CELL);
      }
    }
    view.dots().forEach(dot -> mark(dot, first));
  }

  private void mark(Dot dot, int first) {
    double centreX = dot.x() / CELL - 0.5;
    double centreY = dot.y() / CELL - 0.5;
    double sigma = (LEAST_SIGMA + SIGMA_PER_RADIUS * Math.sqrt(dot.areaPx() / Math.PI)) / CELL;
    double reach = 3 * sigma;
    for (int y = (int) Math.max(0, centreY - reach); y < Math.min(CELLS, centreY + reach); y++) {
      for (int x = (int) Math.max(0, centreX - reach); x < Math.min(CELLS, centreX + reach); x++) {
        double squared = (x - centreX) * (x - centreX) + (y - centreY) * (y - centreY);
        float value = (float) Math.exp(-squared / (2 * sigma * sigma));
        int cell = first + y * CELLS + x;
        if (value > heat[cell]) {
          heat[cell] = value;
          nearest[cell] = dot;
        }
      }
    }
  }

  /** The centres' heat map everywhere, and class and size near each centre. */
  private Planes lossGradient(Planes output) {
    Planes gradient = Planes.zeros(output.width(), output.height(), output.depth());
    for (int cell = 0; cell < heat.length; cell++) {
      if (labelled[cell]) {
        Outputs.teachPresence(output, cell, heat[cell], gradient);
        Dot dot = nearest[cell];
        if (dot != null && heat[cell] > LEAST_CLASS_HEAT) {
          Outputs.teachClass(output, cell, dot.type(), CLASS_WEIGHT * heat[cell], gradient);
          Outputs.teachSize(output, cell, dot.areaPx(), SIZE_WEIGHT * heat[cell], gradient);
        }
      }
    }
    return gradient;
  }
}
