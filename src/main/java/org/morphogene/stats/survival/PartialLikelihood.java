package org.morphogene.stats.survival;

import java.util.Arrays;
import java.util.List;
import org.morphogene.stats.Vectors;
import org.morphogene.stats.survival.RiskSets.Entry;

/**
 * Cox's partial likelihood with Efron's ties, and its derivatives, at one set of coefficients.
 *
 * <p>The information is not summed over risk sets. It is the covariates' products weighted by each
 * patient's expected events, less the products of the risk sets' means: two passes of dot products.
 */
final class PartialLikelihood {
  /** The score and the information, with each event time weighted. */
  static final class Derivatives {
    final double[] score;
    final double[][] information;

    private Derivatives(int terms) {
      score = new double[terms];
      information = new double[terms][terms];
    }
  }

  final double[] coefficients;
  final double[] linear;
  final double logLikelihood;

  private final List<Entry> entries;
  private final double[][] columns;
  private final double[] risk;

  // For each event in the order of the entries: the risk that it was drawn from.
  private final double[] totals;

  /** The columns are in the order of the risk sets. */
  PartialLikelihood(RiskSets sets, int events, double[][] columns, double[] coefficients) {
    this.entries = sets.entries;
    this.columns = columns;
    this.coefficients = coefficients;
    linear = new double[sets.order.length];
    for (int j = 0; j < columns.length; j++) {
      double[] column = columns[j];
      double coefficient = coefficients[j];
      for (int i = 0; i < linear.length; i++) {
        linear[i] += coefficient * column[i];
      }
    }
    risk = new double[linear.length];
    Arrays.setAll(risk, i -> Math.exp(linear[i]));
    totals = efronSums(risk, events);
    double sum = 0;
    int event = 0;
    for (Entry entry : entries) {
      for (int at = entry.firstEvent(); at < entry.end(); at++) {
        sum += linear[at] - Math.log(totals[event++]);
      }
    }
    logLikelihood = sum;
  }

  /** For each event, the sum over those at risk, less Efron's share of the tied events. */
  private double[] efronSums(double[] values, int events) {
    double[] sums = new double[events];
    double atRisk = 0;
    int event = 0;
    for (Entry entry : entries) {
      atRisk = entry.opensStratum() ? 0 : atRisk;
      double tied = 0;
      for (int at = entry.joined(); at < entry.firstEvent(); at++) {
        atRisk += values[at];
      }
      for (int at = entry.firstEvent(); at < entry.end(); at++) {
        tied += values[at];
      }
      atRisk += tied;
      double share = tied / entry.events();
      for (int k = 0; k < entry.events(); k++) {
        sums[event++] = atRisk - k * share;
      }
    }
    return sums;
  }

  /** {@code weights} has one value for each entry of the risk sets. */
  Derivatives derivatives(double[] weights) {
    double[] expected = new double[risk.length];
    double[] residuals = new double[risk.length];
    double[] eventWeights = new double[totals.length];
    double hazard = 0;
    int event = totals.length;
    for (int e = entries.size() - 1; e >= 0; e--) {
      Entry entry = entries.get(e);
      double sparedHazard = 0;
      for (int k = entry.events() - 1; k >= 0; k--) {
        double step = weights[e] / totals[--event];
        eventWeights[event] = step / totals[event];
        hazard += step;
        sparedHazard += step * k / entry.events();
      }
      for (int at = entry.joined(); at < entry.end(); at++) {
        boolean isEvent = at >= entry.firstEvent();
        expected[at] = risk[at] * (isEvent ? hazard - sparedHazard : hazard);
        residuals[at] = (isEvent ? weights[e] : 0) - expected[at];
      }
      hazard = entry.opensStratum() ? 0 : hazard;
    }
    Derivatives result = new Derivatives(columns.length);
    double[][] sums = new double[columns.length][];
    double[] byPatient = new double[risk.length];
    double[] byEvent = new double[totals.length];
    for (int j = 0; j < columns.length; j++) {
      result.score[j] = Vectors.dot(columns[j], residuals);
      sums[j] = efronSums(Vectors.multiply(columns[j], risk, byPatient), totals.length);
      Vectors.multiply(columns[j], expected, byPatient);
      Vectors.multiply(sums[j], eventWeights, byEvent);
      for (int m = 0; m <= j; m++) {
        double value = Vectors.dot(columns[m], byPatient) - Vectors.dot(sums[m], byEvent);
        result.information[j][m] = value;
        result.information[m][j] = value;
      }
    }
    return result;
  }
}
