package org.morphogene.report.prognosis;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.StandardXYBarPainter;
import org.jfree.chart.renderer.xy.XYBarRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.data.xy.XYBarDataset;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;
import org.morphogene.expression.prognosis.Panel;
import org.morphogene.learn.discriminant.Discriminant;
import org.morphogene.learn.discriminant.Discriminant.Subclass;
import org.morphogene.learn.mixture.Gaussian;
import org.morphogene.report.Charts;
import org.morphogene.report.Figure;
import org.morphogene.report.Palette;
import org.morphogene.stats.Summaries;

/** For each gene, the weighted density of each subclass over a histogram of the samples. */
final class DensityPlot {
  private static final int MOST_PANELS = 8;
  private static final int COLUMNS = 4;
  private static final int PANEL_WIDTH = 240;
  private static final int PANEL_HEIGHT = 200;
  private static final int KEY_LINE = 20;
  private static final double REACH = 3.5;
  private static final double BIN = 0.5;
  private static final int FEWEST_FOR_HISTOGRAM = 10;

  private DensityPlot() {}

  static Figure of(Discriminant model, Panel panel) {
    List<Subclass> subclasses = model.subclasses();
    List<Integer> genes =
        IntStream.range(0, panel.genes().size())
            .boxed()
            .sorted(Comparator.comparingDouble(gene -> -separation(subclasses, gene)))
            .limit(MOST_PANELS)
            .sorted()
            .toList();
    int top = KEY_LINE * ((subclasses.size() - 1) / COLUMNS + 1) + 8;
    return new Figure(
        PANEL_WIDTH * COLUMNS,
        top + PANEL_HEIGHT * ((genes.size() - 1) / COLUMNS + 1),
        g -> {
          paintKey(g, subclasses);
          for (int i = 0; i < genes.size(); i++) {
            int row = i / COLUMNS;
            chart(subclasses, panel, genes.get(i))
                .draw(
                    g,
                    new Rectangle2D.Double(
                        i % COLUMNS * PANEL_WIDTH,
                        top + row * PANEL_HEIGHT,
                        PANEL_WIDTH,
                        PANEL_HEIGHT));
          }
        });
  }

  private static double separation(List<Subclass> subclasses, int gene) {
    return subclasses.stream()
        .mapToDouble(s -> s.weight() * Math.pow(s.density().mean(gene), 2))
        .sum();
  }

  private static void paintKey(Graphics2D g, List<Subclass> subclasses) {
    g.setStroke(Charts.LINE);
    for (int k = 0; k < subclasses.size(); k++) {
      int x = k % COLUMNS * PANEL_WIDTH + 66;
      int y = KEY_LINE * (k / COLUMNS + 1);
      g.setColor(Palette.category(k));
      g.drawLine(x, y - 4, x + 18, y - 4);
      g.setColor(Palette.INK);
      g.drawString(Wording.label(subclasses.get(k).name()), x + 24, y);
    }
  }

  private static JFreeChart chart(List<Subclass> subclasses, Panel panel, int gene) {
    XYSeriesCollection curves = new XYSeriesCollection();
    XYLineAndShapeRenderer lines = new XYLineAndShapeRenderer(true, false);
    for (Subclass subclass : subclasses) {
      Gaussian density = subclass.density().marginal(gene);
      XYSeries curve = new XYSeries(curves.getSeriesCount());
      for (int step = -100; step <= 100; step++) {
        double z = REACH * step / 100;
        curve.add(z, subclass.weight() * Math.exp(density.logDensity(new double[] {z})));
      }
      lines.setSeriesPaint(curves.getSeriesCount(), Palette.category(curves.getSeriesCount()));
      curves.addSeries(curve);
    }
    NumberAxis axis = Charts.integerAxis(Wording.label(panel.genes().get(gene)) + " (z)");
    axis.setRange(-REACH, REACH);
    NumberAxis height = Charts.axis("Density");
    height.setAutoRangeIncludesZero(true);
    XYPlot plot = new XYPlot(curves, axis, height, lines);
    XYBarRenderer bars = new XYBarRenderer(0.08);
    bars.setBarPainter(new StandardXYBarPainter());
    bars.setShadowVisible(false);
    bars.setSeriesPaint(0, Palette.GRID);
    plot.setDataset(
        1,
        histogram(
            Summaries.known(Arrays.stream(panel.rows()).mapToDouble(row -> row[gene]).toArray())));
    plot.setRenderer(1, bars);
    return Charts.chart(plot, false);
  }

  private static XYBarDataset histogram(double[] scores) {
    XYSeries bins = new XYSeries(0);
    for (int bin = (int) (-REACH / BIN);
        bin < REACH / BIN && scores.length >= FEWEST_FOR_HISTOGRAM;
        bin++) {
      int index = bin;
      long count = Arrays.stream(scores).filter(z -> Math.floor(z / BIN) == index).count();
      bins.add((bin + 0.5) * BIN, count / (BIN * scores.length));
    }
    return new XYBarDataset(new XYSeriesCollection(bins), BIN);
  }
}
