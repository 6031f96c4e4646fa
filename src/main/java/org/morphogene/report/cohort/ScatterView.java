package org.morphogene.report.cohort;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.morphogene.report.Figure;
import org.morphogene.report.HtmlPage.Swatch;
import org.morphogene.report.Palette;
import org.morphogene.report.prognosis.Wording;
import org.morphogene.stats.Ranks;

/** A scatter seen from one side. With both angles 0, it shows the first two dimensions. */
public record ScatterView(Scatter scatter, Colouring colouring, double yaw, double pitch) {
  private static final int SIZE = 560;
  private static final int LEGEND = 200;
  private static final int REACH = 10;
  private static final int CROWD = 1000;

  public static ScatterView flat(Scatter scatter) {
    return new ScatterView(scatter, scatter.colouring(0), 0, 0);
  }

  public Figure figure() {
    return new Figure(SIZE + LEGEND, SIZE, this::paint);
  }

  /** The row whose point is at a place of the figure. */
  public OptionalInt rowAt(double x, double y) {
    double[] gaps =
        Arrays.stream(scatter.points())
            .map(this::project)
            .mapToDouble(p -> Math.hypot(p[0] - x, p[1] - y))
            .toArray();
    return IntStream.range(0, gaps.length)
        .filter(row -> gaps[row] < REACH)
        .reduce((a, b) -> gaps[b] < gaps[a] ? b : a);
  }

  /** Across, down, and towards the viewer. */
  double[] project(double[] point) {
    double depth = point[2] * Math.cos(yaw) - point[0] * Math.sin(yaw);
    double zoom = 0.46 * SIZE;
    return new double[] {
      SIZE / 2.0 + zoom * (point[0] * Math.cos(yaw) + point[2] * Math.sin(yaw)),
      SIZE / 2.0 - zoom * (point[1] * Math.cos(pitch) - depth * Math.sin(pitch)),
      point[1] * Math.sin(pitch) + depth * Math.cos(pitch)
    };
  }

  private void paint(Graphics2D g) {
    int axes = Math.min(scatter.axes().size(), yaw == 0 && pitch == 0 ? 2 : 3);
    g.setColor(Palette.MISSING);
    for (int axis = 0; axis < axes; axis++) {
      double[] from = end(axis, -1);
      double[] to = end(axis, 1);
      g.draw(new Line2D.Double(from[0], from[1], to[0], to[1]));
    }
    double[][] places = Arrays.stream(scatter.points()).map(this::project).toArray(double[][]::new);
    double radius = places.length > CROWD ? 2.5 : 5;
    for (int row : Ranks.order(Arrays.stream(places).mapToDouble(place -> place[2]).toArray())) {
      dot(g, places[row][0], places[row][1], radius, colouring.colours().get(row));
    }
    g.setColor(Palette.INK);
    for (int axis = 0; axis < axes; axis++) {
      double[] to = end(axis, 1);
      g.drawString(scatter.axes().get(axis), (float) to[0] + 4, (float) to[1] - 5);
    }
    int y = 24;
    if (!colouring.legend().isEmpty()) {
      g.drawString(Wording.label(colouring.name()), SIZE - 40, y);
    }
    for (Swatch swatch : colouring.legend()) {
      y += 18;
      dot(g, SIZE + 5, y - 4, 5, swatch.colour());
      g.setColor(Palette.INK);
      g.drawString(swatch.label(), SIZE + 16, y);
    }
  }

  private double[] end(int axis, int sign) {
    double[] point = new double[3];
    point[axis] = sign;
    return project(point);
  }

  private static void dot(Graphics2D g, double x, double y, double radius, Color colour) {
    Ellipse2D disc = new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    g.setColor(colour);
    g.fill(disc);
    g.setColor(Color.WHITE);
    g.draw(disc);
  }
}
