package org.morphogene.learn.classifier;

import java.util.Arrays;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.LUDecomposition;
import org.morphogene.stats.Vectors;

/**
 * Platt's scaling for any number of classes: probabilities are proportional to exp(slope x score +
 * the class's offset).
 */
public record Calibration(double slope, double[] offsets) {
  private static final int MOST_STEPS = 30;
  private static final double RIDGE = 1e-3;

  public double[] probabilities(double[] scores) {
    double[] shares = new double[offsets.length];
    for (int k = 0; k < shares.length; k++) {
      shares[k] = slope * scores[k] + offsets[k];
    }
    double largest = shares[Vectors.indexOfLargest(shares)];
    double total = 0;
    for (int k = 0; k < shares.length; k++) {
      shares[k] = Math.exp(shares[k] - largest);
      total += shares[k];
    }
    for (int k = 0; k < shares.length; k++) {
      shares[k] /= total;
    }
    return shares;
  }

  /** The calibration for other class shares: each class becomes this many times as common. */
  Calibration reweighted(double[] factors) {
    double[] moved = offsets.clone();
    Arrays.setAll(moved, k -> offsets[k] + Math.log(factors[k]));
    return new Calibration(slope, moved);
  }

  /** A calibration with its cross-entropy on the rows that it was fitted to. */
  record Fit(Calibration calibration, double loss) {}

  /** By Newton's method. Scores that rank the classes the wrong way round get next to no slope. */
  static Fit fit(double[][] scores, Examples examples) {
    double[][] targets = targets(examples.counts());
    double[] logCounts = Arrays.stream(examples.counts()).mapToDouble(Math::log1p).toArray();
    Fit flat = new Calibration(RIDGE, logCounts).measured(scores, examples.labels(), targets);
    Fit best = flat;
    for (int step = 0; step < MOST_STEPS; step++) {
      Calibration from = best.calibration;
      double[] change = from.newtonStep(scores, examples.labels(), targets);
      Fit next = from.moved(change, 1).measured(scores, examples.labels(), targets);
      for (double share = 0.5; !(next.loss <= best.loss) && share > RIDGE; share /= 2) {
        next = from.moved(change, share).measured(scores, examples.labels(), targets);
      }
      if (!(next.loss < best.loss - 1e-6 * scores.length)) {
        break;
      }
      best = next;
    }
    return best.calibration.slope > 0 ? best : flat;
  }

  /** Platt's targets, short of 1, so that a few well separated rows never yield certainty. */
  private static double[][] targets(int[] counts) {
    double[][] targets = new double[counts.length][counts.length];
    for (int k = 0; k < counts.length; k++) {
      double doubt = 1.0 / (counts[k] + 2);
      Arrays.fill(targets[k], doubt / (counts.length - 1));
      targets[k][k] = 1 - doubt;
    }
    return targets;
  }

  private Fit measured(double[][] scores, int[] labels, double[][] targets) {
    double loss = 0;
    for (int row = 0; row < scores.length; row++) {
      double[] shares = probabilities(scores[row]);
      for (int k = 0; k < shares.length; k++) {
        loss -= targets[labels[row]][k] * Math.log(shares[k] + Double.MIN_NORMAL);
      }
    }
    return new Fit(this, loss);
  }

  /** The change of each offset, and last of the slope. */
  private double[] newtonStep(double[][] scores, int[] labels, double[][] targets) {
    int last = offsets.length;
    double[] descent = new double[last + 1];
    double[][] curvature = new double[last + 1][last + 1];
    for (int row = 0; row < scores.length; row++) {
      double[] shares = probabilities(scores[row]);
      double mean = Vectors.dot(shares, scores[row]);
      for (int k = 0; k < last; k++) {
        double miss = targets[labels[row]][k] - shares[k];
        double gap = scores[row][k] - mean;
        descent[k] += miss;
        descent[last] += miss * gap;
        for (int m = 0; m < last; m++) {
          curvature[k][m] += shares[k] * ((k == m ? 1 : 0) - shares[m]);
        }
        curvature[k][last] += shares[k] * gap;
        curvature[last][k] += shares[k] * gap;
        curvature[last][last] += shares[k] * gap * gap;
      }
    }
    for (int k = 0; k <= last; k++) {
      curvature[k][k] += RIDGE;
    }
    return new LUDecomposition(new Array2DRowRealMatrix(curvature, false), 0)
        .getSolver()
        .solve(new ArrayRealVector(descent, false))
        .toArray();
  }

  private Calibration moved(double[] change, double share) {
    double[] moved = new double[offsets.length];
    Arrays.setAll(moved, k -> offsets[k] + share * change[k]);
    return new Calibration(slope + share * change[moved.length], moved);
  }
}
