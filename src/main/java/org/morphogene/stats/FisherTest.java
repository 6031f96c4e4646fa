package org.morphogene.stats;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.math3.special.Gamma;
import org.morphogene.core.Seeds;

/**
 * Fisher's two-sided test of independence in an r x c table of counts.
 *
 * @param exact false if the table was too large to enumerate, so that p comes from 100,000 random
 *     tables with the same margins (always the same ones) and is at least 1e-5
 */
public record FisherTest(double p, boolean exact) {
  private static final int RANDOM_TABLES = 99_999;
  private static final long MOST_STEPS = 20_000_000;
  private static final int MOST_CELLS = 500;

  /** Tables this close in log probability are equally likely, as in R. */
  private static final double TIE = 1e-7;

  public static FisherTest of(int[][] table) {
    int[] rows = margin(Arrays.stream(table).mapToInt(r -> Arrays.stream(r).sum()));
    int width = table.length == 0 ? 0 : table[0].length;
    int[] columns =
        margin(IntStream.range(0, width).map(c -> Arrays.stream(table).mapToInt(r -> r[c]).sum()));
    if (rows.length < 2 || columns.length < 2) {
      return new FisherTest(1, true);
    }
    Tables tables =
        rows.length <= columns.length
            ? new Tables(table, rows, columns)
            : new Tables(table, columns, rows);
    boolean small = rows.length * columns.length <= MOST_CELLS;
    double p = small ? tables.tail(0, 0, tables.columns[0], 0) : Double.NaN;
    return small && tables.steps <= MOST_STEPS
        ? new FisherTest(Math.min(1, p), true)
        : new FisherTest(tables.sampledTail(), false);
  }

  private static int[] margin(IntStream totals) {
    return totals.filter(total -> total > 0).sorted().toArray();
  }

  /** The tables with given margins. A table's cost is the sum of its cells' log factorials. */
  private static final class Tables {
    private final int[] rowsLeft;
    private final int[] columns;
    private final double[] logFactorial;
    private final double observedCost;
    private final double logConstant;
    private long steps;

    Tables(int[][] observed, int[] rows, int[] columns) {
      this.rowsLeft = rows;
      this.columns = columns;
      int total = Arrays.stream(rows).sum();
      logFactorial = new double[total + 1];
      Arrays.setAll(logFactorial, n -> Gamma.logGamma(n + 1.0));
      observedCost = Arrays.stream(observed).mapToDouble(this::cost).sum() - TIE;
      logConstant = cost(rows) + cost(columns) - logFactorial[total];
    }

    private double cost(int[] cells) {
      double cost = 0;
      for (int cell : cells) {
        cost += logFactorial[cell];
      }
      return cost;
    }

    /** The probability of the completions, from this cell on, no likelier than the observed. */
    double tail(int column, int row, int columnLeft, double cost) {
      if (++steps > MOST_STEPS) {
        return 0;
      }
      if (column == columns.length - 1) {
        double whole = cost + cost(rowsLeft);
        return whole >= observedCost ? Math.exp(logConstant - whole) : 0;
      }
      if (row == rowsLeft.length) {
        return tail(column + 1, 0, columns[column + 1], cost);
      }
      int most = Math.min(columnLeft, rowsLeft[row]);
      int least = columnLeft;
      for (int later = row + 1; later < rowsLeft.length; later++) {
        least -= rowsLeft[later];
      }
      double sum = 0;
      for (int cell = Math.max(0, least); cell <= most && steps <= MOST_STEPS; cell++) {
        rowsLeft[row] -= cell;
        sum += tail(column, row + 1, columnLeft - cell, cost + logFactorial[cell]);
        rowsLeft[row] += cell;
      }
      return sum;
    }

    double sampledTail() {
      SplittableRandom random = Seeds.stream(0);
      int extreme = 0;
      for (int draw = 0; draw < RANDOM_TABLES; draw++) {
        extreme += randomCost(random) >= observedCost ? 1 : 0;
      }
      return (extreme + 1.0) / (RANDOM_TABLES + 1);
    }

    private double randomCost(SplittableRandom random) {
      int[] left = rowsLeft.clone();
      int total = logFactorial.length - 1;
      double cost = 0;
      for (int column : columns) {
        int pool = total;
        int wanted = column;
        for (int row = 0; row < left.length; row++) {
          int cell = hypergeometric(pool, left[row], wanted, random.nextDouble());
          pool -= left[row];
          left[row] -= cell;
          wanted -= cell;
          cost += logFactorial[cell];
        }
        total -= column;
      }
      return cost;
    }

    /** Inverts the distribution outwards from its mode, so the work grows only with its spread. */
    private int hypergeometric(int pool, int marked, int drawn, double uniform) {
      int mode = (int) ((drawn + 1L) * (marked + 1L) / (pool + 2L));
      int spare = pool - marked - drawn;
      double up =
          Math.exp(
              logChoose(marked, mode)
                  + logChoose(pool - marked, drawn - mode)
                  - logChoose(pool, drawn));
      double down = up;
      double left = uniform - up;
      for (int step = 0; left > 0 && up + down > 0; step++) {
        double above = mode + step;
        double below = mode - step;
        up *= (marked - above) * (drawn - above) / ((above + 1) * (spare + above + 1));
        down *= below * (spare + below) / ((marked - below + 1) * (drawn - below + 1));
        left -= up + down;
        if (left <= 0) {
          return left + down <= 0 ? mode + step + 1 : mode - step - 1;
        }
      }
      return mode;
    }

    private double logChoose(int n, int k) {
      return logFactorial[n] - logFactorial[k] - logFactorial[n - k];
    }
  }
}
