package org.morphogene.histology.glands;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.morphogene.histology.glands.GlandField.WALL_UM;
import static org.morphogene.histology.glands.GlandField.disc;

import java.awt.Rectangle;
import java.awt.geom.Ellipse2D;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.morphogene.core.InputException;
import org.morphogene.core.Work;
import org.morphogene.histology.glands.network.GlandModelFile;
import org.morphogene.histology.glands.paper.Lumens;
import org.morphogene.slide.RgbImage;
import org.morphogene.slide.Slide;
import org.morphogene.slide.Tile;
import org.morphogene.slide.TissueMask;

class GlandMethodsTest {
  private static final GlandMethod NETWORK = GlandModelFile.shipped().network();

  static List<GlandMethod> methods() {
    return List.of(NETWORK, Lumens.USUAL);
  }

  private static Glands find(GlandMethod method, Slide slide, int tile, int threads) {
    return method.find(slide, TissueMask.of(slide, Work.serial()), tile, Work.withThreads(threads));
  }

  @ParameterizedTest
  @MethodSource("methods")
  void findsGlandsButNotGlassTearsOrFat(GlandMethod method) {
    GlandField field = new GlandField(1200, 800, 2);
    field.gland(100, 100, 60).gland(220, 100, 60).gland(300, 500, 230);
    field.space(new Rectangle(1000, 0, 200, 800)).space(new Ellipse2D.Double(400, 60, 400, 30));
    for (int i = 0; i < 16; i++) {
      field.space(disc(650 + i % 4 * 72 + i / 4 % 2 * 36, 400 + i / 4 * 63, 35));
    }
    Glands glands = find(method, field.slide(), 1024, 1);

    assertEquals(3, glands.list().size());
    assertNotEquals(glands.numberAt(100, 100), glands.numberAt(220, 100));
    Gland wide = glands.list().get(glands.numberAt(300, 500) - 1);
    double radius = method == NETWORK ? 230 : 230 - WALL_UM;
    assertEquals(1, wide.geometry().area() / (Math.PI * radius * radius), 0.05);
    assertEquals(1, wide.geometry().perimeter() / (2 * Math.PI * radius), 0.05);
    assertEquals(Math.pow((230 - WALL_UM) / radius, 2), wide.lumenShare(), 0.05);
    assertEquals(300, wide.geometry().x(), 3);
  }

  @ParameterizedTest
  @MethodSource("methods")
  void tilesAndThreadsChangeNothing(GlandMethod method) {
    double width = method == NETWORK ? 700 : 7000;
    GlandField field = new GlandField(width, 300, method == NETWORK ? 1.5 : 8);
    for (double x = 30; x < width; x += 170) {
      field.gland(x, 100 + x % 70, 80);
    }
    Glands whole = find(method, field.slide(), 4096, 1);
    Glands tiled = find(method, field.slide(), 100, 3);
    Tile all = new Tile(0, 0, whole.numbers().width(), whole.numbers().height());
    assertTrue(whole.list().size() >= 4);
    assertTrue(whole.list().stream().anyMatch(Gland::cut));
    assertArrayEquals(whole.numbers().read(all), tiled.numbers().read(all));
  }

  @ParameterizedTest
  @MethodSource("methods")
  void blankSaturatedAndTinyImagesHaveNoGlands(GlandMethod method) {
    for (int colour : new int[] {0xffffff, 0, 0xff00ff, 0xE3A0C4, 0x9060C0}) {
      for (int side : new int[] {1, 3, 150}) {
        RgbImage image = new RgbImage(side, side);
        Arrays.fill(image.pixels(), colour);
        assertEquals(
            List.of(), find(method, Slide.of(image, 1), 1024, 1).list(), colour + " " + side);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("methods")
  void keepsToASelection(GlandMethod method) {
    Slide slide = new GlandField(600, 300, 2).gland(150, 150, 70).gland(450, 150, 70).slide();
    TissueMask left = TissueMask.of(slide, Work.serial()).within(new Rectangle(300, 300));
    Glands glands = method.find(slide, left, 1024, Work.serial());
    assertEquals(1, glands.list().size());
    assertEquals(1, glands.numberAt(150, 150));
  }

  @Test
  void theNetworkRefusesACoarseImage() {
    Slide slide = new GlandField(400, 400, 8).slide();
    assertThrows(InputException.class, () -> find(NETWORK, slide, 1024, 1));
  }

  @Test
  void scoresAsTheChallengeDoes() {
    // One gland is found whole, one by a third, and one is made up.
    GlandScore.Summary score =
        new GlandScore()
            .add(new int[] {1, 1, 1, 1, 2, 2, 2, 0, 0, 0}, new int[] {7, 7, 7, 7, 8, 0, 0, 0, 9, 9})
            .summary();
    assertEquals(2 * 5 / 14.0, score.pixelDice(), 1e-12);
    assertEquals(2 / 5.0, score.objectF1(), 1e-12);
    assertEquals(((4 + 3 * 0.5) / 7 + (4 + 0.5) / 7) / 2, score.objectDice(), 1e-12);
  }
}
