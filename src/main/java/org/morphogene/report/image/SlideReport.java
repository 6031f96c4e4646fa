package org.morphogene.report.image;

import java.awt.geom.Rectangle2D;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.morphogene.core.Feature;
import org.morphogene.histology.architecture.Architecture;
import org.morphogene.histology.architecture.CellGraphs;
import org.morphogene.histology.architecture.Centres;
import org.morphogene.histology.architecture.DensityMap;
import org.morphogene.histology.architecture.Measurement;
import org.morphogene.histology.nuclei.NucleusClass;
import org.morphogene.report.HtmlPage;
import org.morphogene.report.HtmlPage.KeyFigure;
import org.morphogene.report.HtmlPage.Link;
import org.morphogene.report.HtmlPage.Swatch;
import org.morphogene.report.image.CloseUps.Field;
import org.morphogene.report.image.Scene.Backdrop;
import org.morphogene.slide.Slide;
import org.morphogene.table.Decimals;

/**
 * The page that shows what was found on one slide.
 *
 * @param settings how the results were made
 */
public record SlideReport(
    String name,
    Slide slide,
    Architecture architecture,
    DensityMap density,
    CloseUps closeUps,
    List<KeyFigure> settings) {

  private static final String UNDEFINED = "NaN";

  /** Writes the page, and returns its opening for a page about several slides. */
 public SlideSummary write(Path file) {
    HtmlPage page =
        new HtmlPage(name, "Nuclei, lymphocytes and tissue architecture. For research use only.");
    if (architecture.nuclei().count() == 0) {
      page.note(
          (architecture.areaMm2() == 0 ? "No tissue was found." : "No nuclei were found.")
              + " Check that this is an H&E image and that its pixel size is right.");
    }
    List<Field> fields = closeUps.fields();
    SlideSummary summary = summarise(fields);
    summary.addTo(page);
    if (!fields.isEmpty()) {
      addCloseUps(page.section("Nuclei"), fields);
      addGraphs(page.section("Graphs"), fields.get(0).boundsUm());
    }
    addFeatures(page.section("Features"));
    page.section("Settings")
        .table(
            List.of("Setting", "Value"),
            settings.stream().map(each -> List.of(each.label(), each.value())).toList())
        .links(
            List.of(
                new Link("nuclei.csv: every nucleus with its measurements", "nuclei.csv"),
                new Link("nuclei.geojson: the outlines, for QuPath", "nuclei.geojson")))
        .write(file);
    return summary;
  }

  private SlideSummary summarise(List<Field> fields) {
    Rectangle2D whole = new Rectangle2D.Double(0, 0, slide.widthUm(), slide.heightUm());
    Backdrop overview = Backdrop.read(slide, whole, SlidePictures.HALF);
    return new SlideSummary(
        List.of(
            new KeyFigure("Tissue area", value(architecture.areaMm2(), 3) + " mm²"),
            new KeyFigure("Nuclei", count(architecture.nuclei().count())),
            new KeyFigure("Lymphocytes", count(architecture.lymphocytes().count())),
            new KeyFigure("Lymphocytes per mm²", count(architecture.lymphocytes().densityPerMm2())),
            new KeyFigure("Lymphocytes' share of nuclei", percent(architecture.lymphocyteShare())),
            new KeyFigure(
                "Lymphocytes within " + Architecture.NEAR_EPITHELIUM_UM + " µm of epithelium",
                percent(architecture.nearEpitheliumShare()))),
        SlidePictures.overview(overview, whole, fields),
        SlidePictures.density(overview, whole, density),
        density.sigmaUm());
  }

  private void addCloseUps(HtmlPage page, List<Field> fields) {
    Centres centres = architecture.nuclei().graphs().centres();
    page.legend(
        Arrays.stream(NucleusClass.values())
            .filter(type -> centres.count(type) > 0)
            .map(
                type ->
                    new Swatch(
                        NucleusStyle.colour(type), type.label() + ": " + count(centres.count(type))))
            .toList());
    for (int i = 0; i < fields.size(); i++) {
      Field field = fields.get(i);
      Rectangle2D window = field.boundsUm();
      Backdrop tissue = Backdrop.read(slide, window, SlidePictures.HALF);
      String caption =
          "Field %s, %s, at x = %s µm and y = %s µm."
              .formatted(i + 1, field.reason().words, count(window.getX()), count(window.getY()));
      page.sideBySide(
          columns ->
              columns
                  .photo(SlidePictures.closeUp(tissue, window, List.of()), caption)
                  .photo(
                      SlidePictures.closeUp(tissue, window, field.nuclei()),
                      "The same field with the nuclei that were found."));
    }
  }

  private void addGraphs(HtmlPage page, Rectangle2D window) {
    page.paragraph(
        "The graphs are built over all the tissue and shown here in field 1. Cells end at the"
            + " tissue's edge, and no edge crosses glass.");
    Backdrop tissue = Backdrop.read(slide, window, SlidePictures.HALF);
    addGraphs(page, tissue, window, architecture.nuclei().graphs(), "all nuclei");
    if (architecture.lymphocytes().count() > 0) {
      addGraphs(page, tissue, window, architecture.lymphocytes().graphs(), "lymphocytes");
    }
  }

  private static void addGraphs(
      HtmlPage page, Backdrop tissue, Rectangle2D window, CellGraphs graphs, String of) {
    page.sideBySide(
        columns -> {
          for (CellGraphs.Kind kind : CellGraphs.Kind.values()) {
            columns.photo(SlidePictures.graph(tissue, window, graphs, kind), kind.title() + " of " + of + ".");
          }
        });
  }

  private void addFeatures(HtmlPage page) {
    List<List<String>> rows = new ArrayList<>();
    List<Measurement> ofLymphocytes = architecture.lymphocytes().features();
    for (Measurement ofAll : architecture.nuclei().features()) {
      Feature feature = ofAll.feature();
      rows.add(
          List.of(
              feature.key(),
              value(ofAll.value(), 4),
              value(ofLymphocytes.get(rows.size()).value(), 4),
              feature.unit(),
              feature.definition()));
    }
    page.paragraph(
            "features.csv has these in full precision, the lymphocytes' under names that start with "
                + Architecture.LYMPHOCYTE_PREFIX
                + ". NaN means that there were too few nuclei.")
        .table(List.of("Feature", "All nuclei", "Lymphocytes", "Unit", "Definition"), rows);
  }

  static String count(double value) {
    return Double.isNaN(value) ? UNDEFINED : String.format(Locale.ROOT, "%,.0f", value);
  }

  private static String percent(double share) {
    return Double.isNaN(share) ? UNDEFINED : Decimals.fixed(100 * share, 1) + "%";
  }

  private static String value(double value, int digits) {
    return value >= 1000 ? count(value) : Decimals.significant(value, digits);
  }
}
