package org.morphogene.report.cohort;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.morphogene.cohort.RowPictures;
import org.morphogene.cohort.grading.SlideCalls;
import org.morphogene.report.Figure;
import org.morphogene.report.HtmlPage.Swatch;
import org.morphogene.report.Palette;
import org.morphogene.slide.Slide;

/** The boxes of one image's patches, each in the colour of its call. */
public record CallMap(List<Patch> patches, List<String> classes) {
  private static final int SIZE = 700;
  private static final int LINE = 20;
  private static final double TINT = 0.4;

  /** A box in the image's pixels. */
  public record Patch(Rectangle2D box, int call) {
    public Color colour() {
      return Palette.category(call);
    }
  }

  public static CallMap of(
      SlideCalls slide, int[] calls, List<String> classes, RowPictures pictures) {
    return new CallMap(
        slide.rows().stream()
            .flatMap(row -> pictures.box(row).map(box -> new Patch(box, calls[row])).stream())
            .toList(),
        classes);
  }

  /** Over the slide, if there is one. There must be a patch. */
  public Figure figure(Optional<Slide> slide) {
    Rectangle2D frame =
        slide
            .<Rectangle2D>map(found -> new Rectangle2D.Double(0, 0, found.width(), found.height()))
            .or(() -> patches.stream().map(Patch::box).reduce(Rectangle2D::createUnion))
            .orElseThrow();
    BufferedImage ground =
        slide
            .map(found -> RowPictures.cut(found, frame, 2 * SIZE).pixels().asBufferedImage())
            .orElse(null);
    double zoom = SIZE / Math.max(frame.getWidth(), frame.getHeight());
    int width = (int) Math.ceil(zoom * frame.getWidth());
    int height = (int) Math.ceil(zoom * frame.getHeight());
    AffineTransform fromPixels = AffineTransform.getScaleInstance(zoom, zoom);
    fromPixels.translate(-frame.getX(), -frame.getY());
    return new Figure(
        width + 8 * LINE,
        Math.max(height, LINE * (classes.size() + 1)),
        g -> paint(g, ground, fromPixels, width, height));
  }

  private void paint(
      Graphics2D g,
      @Nullable BufferedImage ground,
      AffineTransform fromPixels,
      int width,
      int height) {
    if (ground != null) {
      g.drawImage(ground, 0, 0, width, height, null);
      g.setColor(Palette.translucent(Color.WHITE, TINT));
      g.fillRect(0, 0, width, height);
    }
    for (Patch patch : patches) {
      Shape box = fromPixels.createTransformedShape(patch.box);
      g.setColor(Palette.translucent(patch.colour(), TINT));
      g.fill(box);
      g.setColor(patch.colour());
      g.draw(box);
    }
    int y = 0;
    for (Swatch swatch : Colouring.swatches(classes)) {
      y += LINE;
      g.setColor(swatch.colour());
      g.fillRect(width + 12, y - 11, 12, 12);
      g.setColor(Palette.INK);
      g.drawString(swatch.label(), width + 30, y);
    }
  }
}
