package org.morphogene.benchmark;

import java.awt.geom.Ellipse2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import javax.imageio.ImageIO;
import org.morphogene.cli.Cli;
import org.morphogene.core.Work;
import org.morphogene.histology.annotations.Annotation;
import org.morphogene.histology.annotations.Annotations;
import org.morphogene.histology.glands.GlandMethod;
import org.morphogene.histology.glands.GlandScore;
import org.morphogene.histology.glands.network.GlandModelFile;
import org.morphogene.histology.glands.paper.Lumens;
import org.morphogene.histology.shapes.LabelImage;
import org.morphogene.histology.shapes.Painter;
import org.morphogene.slide.RgbImage;
import org.morphogene.slide.Slide;
import org.morphogene.slide.Tile;
import org.morphogene.slide.TissueMask;
import org.morphogene.table.Table;

/** The parts of benchmarks/glands.sh that no command does. */
public final class GlandBenchmark {
  private static final int WIDTH = 2100;
  private static final int HEIGHT = 3200;
  private static final int PASSES = 3;

  private GlandBenchmark() {}

  /**
   * {@code score SET}, {@code mosaic SET UM_PER_PX FILE} or {@code time ARGUMENTS... --out DIR}.
   */
  public static void main(String[] args) throws IOException {
    switch (args[0]) {
      case "score" -> {
        score(Path.of(args[1]), "built-in network", GlandModelFile.shipped().network());
        score(Path.of(args[1]), "paper's method", Lumens.USUAL);
      }
      case "mosaic" -> mosaic(Path.of(args[1]), Double.parseDouble(args[2]), Path.of(args[3]));
      default -> time(List.of(args).subList(1, args.length).toArray());
    }
  }

  private static void score(Path set, String name, GlandMethod method) {
    GlandScore score = new GlandScore();
    forEachImage(
        set,
        (id, slide) -> {
          Tile whole = new Tile(0, 0, slide.width(), slide.height());
          List<Annotation> truth = Annotations.read(set.resolve("masks/" + id + ".png"), slide);
          Painter painter =
              new Painter(truth.stream().map(Annotation::outline).toList(), slide.pixelSize());
          TissueMask tissue = TissueMask.of(slide, Work.serial());
          score.add(
              LabelImage.of(whole.width(), whole.height(), painter.paint(whole)),
              slide.pixelSize(),
              method.find(slide, tissue, GlandMethod.TILE, Work.serial()));
        });
    System.out.println(set.getFileName() + ", " + name + ": " + score.summary());
  }

  /** An oval section on glass, paved with a set's square images. */
  private static void mosaic(Path set, double umPerPx, Path file) throws IOException {
    List<RgbImage> fields = new ArrayList<>();
    forEachImage(set, (id, slide) -> fields.add(slide.view(umPerPx).readAll()));
    int side = fields.get(0).width();
    int columns = WIDTH / side + 1;
    int[] choice = new Random(1).ints(columns * (HEIGHT / side + 1L), 0, fields.size()).toArray();
    Random grain = new Random(2);
    Ellipse2D section = new Ellipse2D.Double(0, 0, WIDTH, HEIGHT);
    RgbImage image = new RgbImage(WIDTH, HEIGHT);
    for (int y = 0; y < HEIGHT; y++) {
      for (int x = 0; x < WIDTH; x++) {
        int[] field = fields.get(choice[y / side * columns + x / side]).pixels();
        image.pixels()[y * WIDTH + x] =
            section.contains(x, y)
                ? field[y % side * side + x % side]
                : 0x010101 * grain.nextInt(240, 245);
      }
    }
    ImageIO.write(image.asBufferedImage(), "tiff", file.toFile());
  }

  /** Later passes are what a user of Fiji, or of a batch, waits for. */
  private static void time(Object[] command) {
    for (int pass = 1; pass <= PASSES; pass++) {
      long wall = System.nanoTime();
      long cpu = cpuMillis();
      // A folder for each pass, or it would resume from the last.
      Object[] fresh = command.clone();
      fresh[fresh.length - 1] = command[fresh.length - 1] + "-" + pass;
      Cli.ok(fresh);
      System.out.printf(
          "%s, pass %d: %d ms, %d ms of CPU%n",
          command[0], pass, (System.nanoTime() - wall) / 1_000_000, cpuMillis() - cpu);
    }
  }

  private static long cpuMillis() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis();
  }

  private static void forEachImage(Path set, BiConsumer<String, Slide> task) {
    Table index = Table.read(set.resolve("index.csv"));
    for (int row = 0; row < index.rowCount(); row++) {
      String id = index.text(row, index.column("id"));
      Path file = Annotations.filesAt(set.resolve("images")).forImage(id).orElseThrow();
      try (Slide slide = Slide.open(file, index.number(row, index.column("um_per_px")))) {
        task.accept(id, slide);
      }
    }
  }
}
