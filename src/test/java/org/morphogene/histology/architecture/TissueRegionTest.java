package org.morphogene.histology.architecture;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.geom.Path2D;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.morphogene.core.Work;
import org.morphogene.histology.nuclei.NucleusClass;
import org.morphogene.slide.RgbImage;
import org.morphogene.slide.Slide;
import org.morphogene.slide.TissueMask;
import org.morphogene.stats.spatial.Region;

class TissueRegionTest {

  /** The mask comes in many pieces, whose seams meet only to within rounding. */
  @Property(tries = 60, seed = "1")
  void aSelectionOfAMaskMeasuresLikeItsOutlineAlone(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    RgbImage pink = new RgbImage(70, 70);
    Arrays.fill(pink.pixels(), 0xd070b0);
    Slide slide = Slide.of(pink, random.nextDouble(3.9, 4.1));
    Path2D star = new Path2D.Double();
    star.moveTo(250, 130);
    for (int i = 1; i < 12; i++) {
      double radius = random.nextDouble(40, 125);
      star.lineTo(
          130 + radius * Math.cos(i * Math.PI / 6), 130 + radius * Math.sin(i * Math.PI / 6));
    }
    star.closePath();
    Centres.Builder builder = new Centres.Builder();
    for (int i = 0; i < 120; i++) {
      builder.add(random.nextDouble(260), random.nextDouble(260), NucleusClass.OTHER);
    }
    Centres centres = builder.build();
    Region pieces = Region.of(TissueMask.of(slide, Work.serial()).within(star).piecesUm());

    List<Measurement> found = Architecture.of(centres, pieces, Work.serial()).classlessFeatures();
    List<Measurement> expected =
        Architecture.of(centres, Region.of(star), Work.serial()).classlessFeatures();
    for (int i = 0; i < found.size(); i++) {
      double value = expected.get(i).value();
      assertEquals(value, found.get(i).value(), 1e-7 * value, found.get(i).feature().key());
    }
  }
}
