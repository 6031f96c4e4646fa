package org.morphogene.report.image;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.morphogene.core.Feature;
import org.morphogene.histology.nuclei.Nucleus;
import org.morphogene.histology.nuclei.NucleusMeasurements;
import org.morphogene.slide.PixelSize;

/** Streams nuclei as QuPath's detections. */
public final class NucleiGeoJson implements Consumer<Nucleus> {
  private final QuPathWriter writer;

  public NucleiGeoJson(Writer out, PixelSize pixel) throws IOException {
    Stream<String> measured = NucleusMeasurements.FEATURES.stream().map(Feature::key);
    writer =
        new QuPathWriter(
            out, pixel, "detection", Stream.concat(Stream.of("p_lymphocyte"), measured).toList());
  }

  @Override
  public void accept(Nucleus nucleus) {
    double[] values = new double[1 + nucleus.measurements().length];
    Arrays.setAll(values, i -> i == 0 ? nucleus.pLymphocyte() : nucleus.measurements()[i - 1]);
    try {
      writer.add(
          NucleusStyle.outlineUm(nucleus),
          nucleus.type().label(),
          NucleusStyle.colour(nucleus.type()),
          values);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public void finish() throws IOException {
    writer.finish();
  }
}
