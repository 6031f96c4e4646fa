package org.morphogene.histology.nuclei;

import java.util.BitSet;
import java.util.List;
import org.morphogene.slide.PixelSize;
import org.morphogene.slide.RgbImage;

/**
 * An image at the working resolution with a dot, in its own pixels, on every nucleus.
 *
 * @param marked the pixels in which nuclei were marked; the others teach nothing
 */
public record TrainingImage(RgbImage image, List<Dot> dots, BitSet marked) {
  /** True to within the few percent by which a slide's view may differ from it. */
  public static final PixelSize PIXEL = PixelSize.square(NucleusModel.UM_PER_PX);

  /** What a model finds in the image. */
  public List<Dot> calls(NucleusModel model) {
    return model.decide(model.detect(Patch.whole(image))).stream()
        .map(
            nucleus ->
                new Dot(nucleus.xUm() / PIXEL.x(), nucleus.yUm() / PIXEL.y(), nucleus.type()))
        .toList();
  }

  /** Those of some dots that lie in the marked part. */
  public List<Dot> marked(List<Dot> all) {
    return all.stream().filter(dot -> isMarked(dot.x(), dot.y())).toList();
  }

  public boolean isMarked(double x, double y) {
    return x >= 0
        && y >= 0
        && x < image.width()
        && y < image.height()
        && marked.get(((int) y) * image.width() + (int) x);
  }
}
