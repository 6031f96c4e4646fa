package org.morphogene.benchmark;

import ij.plugin.filter.GaussianBlur;
import ij.process.ColorProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.morphogene.core.Work;
import org.morphogene.histology.annotations.NamedFiles;
import org.morphogene.slide.RgbImage;
import org.morphogene.slide.Slide;
import org.morphogene.slide.Survey;
import org.morphogene.table.Table;

/**
 * How many labelled nuclei the tissue mask leaves out, and which flags are raised, in public sets
 * as they are and, of their left halves, with synthetic blur, ink and fading. Arguments: the sets'
 * folders.
 */
public final class QualityBenchmark {
  private static final class Tally {
    int images;
    long nuclei;
    long leftOut;
    final Map<String, Integer> flags = new TreeMap<>();
  }

  private QualityBenchmark() {}

  public static void main(String[] sets) throws IOException {
    Map<String, Tally> tallies = new TreeMap<>();
    for (String name : sets) {
      Path set = Path.of(name);
      Table index = Table.read(set.resolve("index.csv"));
      NamedFiles images = new NamedFiles(set.resolve("images"), "image", "png|jpg", "image");
      for (int row = 0; row < index.rowCount(); row++) {
        String id = index.text(row, index.column("id"));
        double umPerPx = index.number(row, index.column("um_per_px"));
        try (Slide slide = Slide.open(images.forImage(id).orElseThrow(), umPerPx)) {
          List<double[]> dots = dots(set.resolve("labels/" + id + ".csv"), slide);
          count(slide, dots, tallies.computeIfAbsent(" " + set.getFileName(), key -> new Tally()));
          if (row % 3 == 0 && !dots.isEmpty()) {
            RgbImage whole = slide.view(0.5).readAll();
            double scale = slide.view(0.5).pixelSize().x();
            spoilers()
                .forEach(
                    (kind, spoiler) ->
                        count(
                            Slide.of(spoiler.apply(whole), scale),
                            dots.stream().filter(dot -> dot[0] < slide.widthUm() / 2).toList(),
                            tallies.computeIfAbsent(kind, key -> new Tally())));
          }
        }
      }
    }
    tallies.forEach(
        (name, tally) ->
            System.out.printf(
                Locale.ROOT,
                "%s\t%d images\t%d of %d nuclei left out (%.1f%%)\t%s%n",
                name.strip(),
                tally.images,
                tally.leftOut,
                tally.nuclei,
                100.0 * tally.leftOut / tally.nuclei,
                tally.flags));
    // The idle threads of ImageJ's blur would keep Java alive.
    System.exit(0);
  }

  private static Map<String, UnaryOperator<RgbImage>> spoilers() {
    return Map.of(
        "blur 1 um",
        image -> leftHalf(blurred(image, 2), image),
        "blur 2 um",
        image -> leftHalf(blurred(image, 4), image),
        "blur 4 um",
        image -> leftHalf(blurred(image, 8), image),
        "ink green",
        image -> leftHalf(mapped(image, 0x30b060, 1), image),
        "ink blue",
        image -> leftHalf(mapped(image, 0x2040c0, 1), image),
        "ink black",
        image -> leftHalf(mapped(image, 0x303034, 1), image),
        "stain 50%",
        image -> mapped(image, 0xffffff, 0.5),
        "stain 25%",
        image -> mapped(image, 0xffffff, 0.25));
  }

  private static RgbImage leftHalf(RgbImage spoilt, RgbImage clean) {
    int[] pixels = spoilt.pixels();
    Arrays.setAll(
        pixels, i -> i % clean.width() < clean.width() / 2 ? pixels[i] : clean.pixels()[i]);
    return spoilt;
  }

  private static RgbImage blurred(RgbImage image, double sigma) {
    int[] pixels = image.pixels().clone();
    new GaussianBlur()
        .blurGaussian(new ColorProcessor(image.width(), image.height(), pixels), sigma);
    return new RgbImage(image.width(), image.height(), pixels);
  }

  /** With this share of the stain, seen through ink of this colour. */
  private static RgbImage mapped(RgbImage image, int ink, double stain) {
    RgbImage result = new RgbImage(image.width(), image.height());
    for (int shift = 0; shift < 24; shift += 8) {
      int[] values = new int[256];
      for (int value = 0; value < 256; value++) {
        values[value] = (int) Math.round(Math.pow(value / 255.0, stain) * (ink >> shift & 0xff));
      }
      for (int i = 0; i < image.pixels().length; i++) {
        result.pixels()[i] |= values[image.pixels()[i] >> shift & 0xff] << shift;
      }
    }
    return result;
  }

  /** Those inside the image, in µm. */
  private static List<double[]> dots(Path file, Slide slide) throws IOException {
    List<double[]> dots = new ArrayList<>();
    if (Files.exists(file) && Files.readAllLines(file).size() > 1) {
      Table table = Table.read(file);
      for (int row = 0; row < table.rowCount(); row++) {
        double x = table.number(row, table.column("x")) + 0.5;
        double y = table.number(row, table.column("y")) + 0.5;
        if (x >= 0 && y >= 0 && x < slide.width() && y < slide.height()) {
          dots.add(new double[] {x * slide.pixelSize().x(), y * slide.pixelSize().y()});
        }
      }
    }
    return dots;
  }

  private static void count(Slide slide, List<double[]> dots, Tally tally) {
    Survey survey = Survey.of(slide, Work.serial());
    tally.images++;
    tally.nuclei += dots.size();
    tally.leftOut += dots.stream().filter(dot -> !survey.tissue().isTissue(dot[0], dot[1])).count();
    survey.quality().flags().forEach(flag -> tally.flags.merge(flag.name(), 1, Integer::sum));
  }
}
