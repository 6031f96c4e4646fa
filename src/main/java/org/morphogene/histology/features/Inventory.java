package org.morphogene.histology.features;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.morphogene.core.Work;
import org.morphogene.histology.architecture.Architecture;
import org.morphogene.histology.architecture.Centres;
import org.morphogene.histology.architecture.Measurement;
import org.morphogene.histology.features.NuclearFeatures.Measured;
import org.morphogene.histology.glands.GlandMethod;
import org.morphogene.histology.glands.Glands;
import org.morphogene.histology.nuclei.NucleusFinder;
import org.morphogene.histology.nuclei.NucleusModel;
import org.morphogene.histology.stain.Stains;
import org.morphogene.histology.texture.RegionTexture;
import org.morphogene.slide.Slide;
import org.morphogene.slide.Tile;
import org.morphogene.slide.TissueMask;
import org.morphogene.stats.spatial.PointIndex;
import org.morphogene.stats.spatial.Region;

/** The nuclei and glands of a slide, found once, so that any part of it can be measured. */
public final class Inventory {
  private final Slide slide;
  private final TissueMask tissue;
  private final Tools tools;
  private final Centres centres;
  private final PointIndex index;
  private final List<Measured> nuclei = new ArrayList<>();
  private final @Nullable Glands glands;

  /** The families in the order of their columns. A tool that none of them needs is null. */
  public record Tools(
      List<FeatureFamily> families,
      @Nullable NucleusModel nuclei,
      @Nullable GlandMethod glands,
      @Nullable Stains stains) {}

  /** {@code values} are those of the families' features. */
  public record Row(String id, String label, Tile box, double areaMm2, float[] values) {}

  public Inventory(Slide slide, TissueMask tissue, Tools tools, int tile, Work work) {
    this.slide = slide;
    this.tissue = tissue;
    this.tools = tools;
    Centres.Builder found = new Centres.Builder();
    if (tools.nuclei != null) {
      NucleusFinder.find(
          slide,
          tissue,
          tools.nuclei,
          tile,
          work,
          nucleus -> {
            found.add(nucleus.xUm(), nucleus.yUm(), nucleus.type());
            nuclei.add(new Measured(nucleus.type(), nucleus.measurements()));
          });
    }
    centres = found.build();
    index = new PointIndex(centres.x(), centres.y());
    glands = tools.glands == null ? null : tools.glands.find(slide, tissue, tile, work);
  }

  /** Safe on any thread. */
  public Row measure(Part part, Work work) {
    TissueMask inside = tissue.within(part.outlineUm());
    Region region = Region.of(inside.piecesUm());
    int[] own = nucleiIn(region, part.outlineUm().getBounds2D());
    List<Measurement> all = new ArrayList<>();
    for (FeatureFamily family : tools.families) {
      all.addAll(
          switch (family) {
            case ARCHITECTURE ->
                FeatureFamily.ofArchitecture(Architecture.of(centres.pick(own), region, work));
            case NUCLEI -> NuclearFeatures.of(IntStream.of(own).mapToObj(nuclei::get).toList());
            case GLANDS -> Objects.requireNonNull(glands).summary(tissue, part.outlineUm());
            case TEXTURE ->
                RegionTexture.measure(slide, inside, Objects.requireNonNull(tools.stains), work);
          });
    }
    float[] values = new float[all.size()];
    IntStream.range(0, values.length).forEach(i -> values[i] = (float) all.get(i).value());
    return new Row(part.id(), part.label(), part.box(), region.area() / 1e6, values);
  }

  private int[] nucleiIn(Region region, Rectangle2D box) {
    IntStream.Builder near = IntStream.builder();
    index.within(
        box.getCenterX(),
        box.getCenterY(),
        Math.hypot(box.getWidth(), box.getHeight()) / 2,
        (point, squared) -> near.add(point));
    return near.build()
        .filter(i -> region.contains(centres.x()[i], centres.y()[i]))
        .sorted()
        .toArray();
  }
}
