package org.morphogene.command.image;

import java.awt.geom.Path2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.morphogene.cohort.FeatureTable;
import org.morphogene.cohort.Provenance;
import org.morphogene.command.Run;
import org.morphogene.core.InputException;
import org.morphogene.expression.Notes;
import org.morphogene.histology.annotations.Annotation;
import org.morphogene.histology.annotations.Annotations;
import org.morphogene.histology.annotations.NamedFiles;
import org.morphogene.histology.features.FeatureFamily;
import org.morphogene.histology.features.Part;
import org.morphogene.histology.features.Inventory;
import org.morphogene.slide.Slide;
import org.morphogene.slide.Tile;
import org.morphogene.slide.TissueMask;
import org.morphogene.table.TableWriter;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Writes the table that the cohort's commands start from. */
@Plugin(
    type = Command.class,
    name = "features",
    menuPath = "Plugins>MorphoGene>Measure Features...",
    description =
        "Measures architecture, nuclei, glands and texture for each image, annotation or patch.")
public final class FeaturesCommand extends MeasuringCommand {
  private static final int DIGITS = 6;

  private record Measured(String name, Provenance.@Nullable Image source, List<Inventory.Row> rows) {}

  @Parameter(label = "Families", description = "The kinds of features to measure.")
  List<FeatureFamily> families = List.of(FeatureFamily.values());

  @Parameter(
      label = "Patch size (µm)",
      description = "Gives a row for each square of a grid that is at least a quarter tissue.",
      min = "50",
      max = "100000",
      required = false)
  @Nullable Double patchUm;

  @Parameter(
      label = "Annotations",
      description =
          "Gives a row for each region: a folder with a file named after each image, or one image's file, of"
              + " ImageJ ROIs, QuPath GeoJSON, Aperio XML or a mask.",
      required = false,
      style = FILE_OR_FOLDER)
  @Nullable Path annotations;

  @Override
  protected void execute(Run run) throws IOException {
    Instruments instruments = new Instruments(families, run);
    NamedFiles files = annotations == null ? null : Annotations.filesAt(annotations);
    boolean oneImage = ImageFile.list(input).size() <= 1;
    List<Measured> images = forEachImage(run, job -> measure(job, instruments, files, oneImage));
    List<String> columns = instruments.columns();
    Path file = run.out().resolve("features.csv");
    TableWriter.write(
        file,
        header(columns),
        out -> images.forEach(image -> image.rows.forEach(row -> write(out, image.name, row))));
    Map<String, Provenance.Image> sources = new TreeMap<>();
    for (Measured image : images) {
      if (image.source != null) {
        sources.put(image.name, image.source);
      }
      if (image.rows.isEmpty()) {
        run.warn(image.name + " has no patch or annotation with enough tissue.");
      }
    }
    new Provenance(instruments.settings(), sources, columns).writeBeside(file);
    int rows = images.stream().mapToInt(image -> image.rows.size()).sum();
    if (rows > 0) {
      run.display().table("features", file);
      run.note(
          "Wrote %s features for %s to %s."
              .formatted(columns.size(), Notes.count(rows, "row"), file));
    }
  }

  private Measured measure(
      ImageJob job, Instruments instruments, @Nullable NamedFiles files, boolean oneImage) {
    Slide slide = job.slide();
    List<Part> parts =
        files == null ? List.of(Part.whole(job.name(), slide)) : annotated(job, files, oneImage);
    Path2D boxes = new Path2D.Double();
    parts.forEach(part -> boxes.append(part.outlineUm().getBounds2D(), false));
    TissueMask tissue = job.tissue().within(boxes);
    Double side = patchUm;
    if (side != null) {
      parts = parts.stream().flatMap(part -> part.patches(side, slide, tissue).stream()).toList();
    }
    Provenance.Image source =
        slide.files().stream()
            .findFirst()
            .map(
                file ->
                    new Provenance.Image(file.toAbsolutePath().normalize(), slide.pixelSize().x()))
            .orElse(null);
    return new Measured(job.name(), source, instruments.measure(job, tissue, parts));
  }

  private List<Part> annotated(ImageJob job, NamedFiles files, boolean oneImage) {
    Path file =
        files
            .forImage(job.name(), job.slide().files())
            .or(
                () ->
                    files.files().stream()
                        .filter(only -> oneImage && only.equals(annotations))
                        .findFirst())
            .orElseThrow(
                () ->
                    new InputException(
                        "No file in " + annotations + " is named after this image."));
    List<Part> parts = new ArrayList<>();
    for (Annotation region : Annotations.read(file, job.slide())) {
      parts.add(
          Part.of(
              job.name() + "_" + (parts.size() + 1),
              region.label(),
              region.outline(),
              job.slide()));
    }
    return parts;
  }

  private boolean hasParts() {
    return patchUm != null || annotations != null;
  }

  private List<String> header(List<String> columns) {
    List<String> header = new ArrayList<>(List.of("id"));
    if (hasParts()) {
      header.add(FeatureTable.IMAGE);
      header.addAll(FeatureTable.BOX);
    }
    if (annotations != null) {
      header.add(FeatureTable.LABEL);
    }
    header.add(FeatureTable.AREA);
    header.addAll(columns);
    return header;
  }

  private void write(TableWriter out, String name, Inventory.Row row) {
    out.text(row.part().id());
    if (hasParts()) {
      Tile box = row.part().box();
      out.text(name).integer(box.x()).integer(box.y()).integer(box.width()).integer(box.height());
    }
    if (annotations != null) {
      out.text(row.part().label());
    }
    out.significant(row.areaMm2(), DIGITS);
    for (float value : row.values()) {
      out.significant(value, DIGITS);
    }
    out.endRow();
  }
}
