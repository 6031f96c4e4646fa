package org.morphogene.command.expression;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.morphogene.table.TableWriter;

/** Forty synthetic tumours. Every other one has the immune module up, and fewer events. */
final class SyntheticCohort {
  static final List<String> MODULE =
      List.of("HLA-F", "IGLC2", "LY9", "TNFRSF17", "SPP1", "XCL2", "C1QA");
  static final int SIZE = 40;

  private SyntheticCohort() {}

  static Path expression(Path folder) {
    return expression(folder.resolve("synthetic.csv"), MODULE, SIZE, 8);
  }

  /** The first samples of the cohort, about a given level. */
  static Path expression(Path file, List<String> genes, int samples, double level) {
    List<String> header = new ArrayList<>(List.of("gene"));
    IntStream.range(0, samples).forEach(sample -> header.add("S" + sample));
    TableWriter.write(
        file,
        header,
        out -> {
          for (String gene : genes) {
            Random random = new Random(gene.hashCode());
            out.text(gene);
            for (int sample = 0; sample < samples; sample++) {
              out.fixed(
                  level + 0.5 * random.nextGaussian() + sample % 2 * (gene.equals("SPP1") ? -1 : 2),
                  3);
            }
            out.endRow();
          }
        });
    return file;
  }

  static Path clinical(Path folder) {
    Path file = folder.resolve("patients.csv");
    TableWriter.write(
        file,
        List.of("patient", "time_years", "event", "age", "immune"),
        out -> {
          for (int sample = SIZE - 1; sample >= 0; sample--) {
            boolean up = sample % 2 == 1;
            boolean event = up ? sample % 5 == 0 : sample % 3 > 0;
            out.text("S" + sample).integer(1 + sample % 7 + (event ? 0 : 3));
            out.text(event ? "DECEASED" : "LIVING").integer(40 + sample * 7 % 31);
            out.text(up ? "up" : "down").endRow();
          }
        });
    return file;
  }
}
