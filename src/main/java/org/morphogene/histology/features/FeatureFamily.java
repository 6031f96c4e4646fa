package org.morphogene.histology.features;

import java.util.List;
import org.morphogene.core.Feature;
import org.morphogene.histology.architecture.Architecture;
import org.morphogene.histology.architecture.Measurement;
import org.morphogene.histology.glands.GlandMeasurements;
import org.morphogene.histology.texture.RegionTexture;

/** The kinds of features, in the order of their columns. */
public enum FeatureFamily {
  ARCHITECTURE,
  NUCLEI,
  GLANDS,
  TEXTURE;

  public List<Feature> features() {
    return switch (this) {
      case ARCHITECTURE ->
          ofArchitecture(Architecture.empty()).stream().map(Measurement::feature).toList();
      case NUCLEI -> NuclearFeatures.FEATURES;
      case GLANDS -> GlandMeasurements.OF_IMAGE;
      case TEXTURE -> RegionTexture.FEATURES;
    };
  }

  /** Without the first, the region's area, which every table has. */
  static List<Measurement> ofArchitecture(Architecture architecture) {
    return architecture.features().stream().skip(1).toList();
  }
}
