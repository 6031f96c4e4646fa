package org.morphogene.histology.nuclei.paper;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.correlation.Covariance;
import org.jspecify.annotations.Nullable;
import org.morphogene.core.InputException;
import org.morphogene.core.Work;
import org.morphogene.histology.nuclei.Candidate;
import org.morphogene.histology.nuclei.Dot;
import org.morphogene.histology.nuclei.NucleusClass;
import org.morphogene.histology.nuclei.Patch;
import org.morphogene.histology.nuclei.TrainingImage;
import org.morphogene.histology.nuclei.paper.PaperModel.Appearance;
import org.morphogene.histology.nuclei.training.Labelled;
import org.morphogene.learn.markov.MarkovField;

/** Learns the paper's method from dots. */
public final class PaperTraining {
  private static final double NEIGHBOUR_UM = 12;
  private static final int FEWEST_PER_CLASS = 10;

  /** When fine-tuning, the starting model counts as this many nuclei of each class. */
  private static final double START_WEIGHT = 30;

  private PaperTraining() {}

  /** A new model, or one pulled from {@code start} towards the dots. */
  public static PaperModel train(
      List<TrainingImage> images, @Nullable PaperModel start, Work work) {
    List<List<Labelled>> byImage =
        work.map(
            "Growing regions",
            images.size(),
            i ->
                Labelled.match(
                    DarkRegions.detect(Patch.whole(images.get(i).image())), images.get(i)));
    int dots = images.stream().mapToInt(image -> image.marked(image.dots()).size()).sum();
    double leastStrength = bestStrength(byImage.stream().flatMap(List::stream).toList(), dots);
    List<Candidate> nuclei = new ArrayList<>();
    IntStream.Builder labels = IntStream.builder();
    List<int[]> neighbours = new ArrayList<>();
    for (List<Labelled> image : byImage) {
      int first = nuclei.size();
      for (Labelled one : image) {
        Dot dot = one.dot();
        if (strength(one) >= leastStrength && (dot == null || dot.type() != null)) {
          nuclei.add(one.candidate());
          labels.add(dot != null && dot.type() == NucleusClass.LYMPHOCYTE ? 0 : 1);
        }
      }
      for (int[] near : PaperModel.neighbours(nuclei.subList(first, nuclei.size()), NEIGHBOUR_UM)) {
        neighbours.add(Arrays.stream(near).map(i -> first + i).toArray());
      }
    }
    int[] classOf = labels.build().toArray();
    List<Appearance> classes = new ArrayList<>();
    for (int type = 0; type < 2; type++) {
      int wanted = type;
      List<double[]> points =
          IntStream.range(0, classOf.length)
              .filter(i -> classOf[i] == wanted)
              .mapToObj(i -> PaperModel.sizeAndLuminance(nuclei.get(i)))
              .toList();
      classes.add(appearance(points, start == null ? null : start.classes().get(type)));
    }
    MarkovField field = MarkovField.count(classOf, neighbours.toArray(int[][]::new), 2);
    return new PaperModel(leastStrength, classes, NEIGHBOUR_UM, field);
  }

  private static double strength(Labelled labelled) {
    return labelled.candidate().evidence()[0];
  }

  /** The cut-off that gives the highest F1 for nuclei. */
  private static double bestStrength(List<Labelled> regions, int dots) {
    double best = 0;
    double bestF1 = 0;
    int kept = 0;
    int matched = 0;
    for (Labelled region :
        regions.stream()
            .sorted(Comparator.comparingDouble(PaperTraining::strength).reversed())
            .toList()) {
      kept++;
      matched += region.dot() == null ? 0 : 1;
      double f1 = 2.0 * matched / (kept + dots);
      if (f1 > bestF1) {
        bestF1 = f1;
        best = strength(region);
      }
    }
    return best;
  }

  private static Appearance appearance(List<double[]> points, @Nullable Appearance start) {
    if (points.size() < FEWEST_PER_CLASS) {
      throw new InputException(
          "The paper's method must find at least %s marked lymphocytes and as many other marked nuclei; mark more."
              .formatted(FEWEST_PER_CLASS));
    }
    double[] mean = new double[2];
    Arrays.setAll(
        mean, j -> points.stream().mapToDouble(point -> point[j]).average().orElseThrow());
    double[][] covariance =
        new Covariance(points.toArray(double[][]::new)).getCovarianceMatrix().getData();
    if (start != null) {
      double share = START_WEIGHT / (START_WEIGHT + points.size());
      for (int j = 0; j < 2; j++) {
        mean[j] += share * (start.mean()[j] - mean[j]);
        for (int k = 0; k < 2; k++) {
          covariance[j][k] += share * (start.covariance()[j][k] - covariance[j][k]);
        }
      }
    }
    return new Appearance(mean, covariance);
  }
}
