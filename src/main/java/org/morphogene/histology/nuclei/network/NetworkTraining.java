package org.morphogene.histology.nuclei.network;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.morphogene.core.InputException;
import org.morphogene.core.Seeds;
import org.morphogene.core.Work;
import org.morphogene.histology.nuclei.Candidate;
import org.morphogene.histology.nuclei.Dot;
import org.morphogene.histology.nuclei.NucleusClass;
import org.morphogene.histology.nuclei.Patch;
import org.morphogene.histology.nuclei.TrainingImage;
import org.morphogene.histology.nuclei.training.Labelled;
import org.morphogene.histology.nuclei.views.Views;
import org.morphogene.learn.network.Network;
import org.morphogene.learn.network.Planes;
import org.morphogene.learn.network.Trainer;
import org.morphogene.learn.network.Trainer.Schedule;

/** Learns the network method from dots: first the centres, then the neighbourhood stage. */
public final class NetworkTraining {
  private static final int MOSAICS_PER_STEP = 2;
  private static final double STRONG_SHARE = 0.7;

  /** Fine-tuning is for the laboratory at hand, and needs less of the others. */
  private static final double FINE_TUNING_STRONG_SHARE = 0.2;

  private static final double RATE = 0.015;
  private static final double FINE_TUNING_RATE = 0.003;

  /**
   * The neighbourhood stage learns from altered views too, where the first network is less sure.
   */
  private static final int VIEW_SIZE = 384;

  private static final int STEPS_PER_VIEW = 4;
  private static final int MOST_NEIGHBOURHOOD_STEPS = 2000;
  private static final int CANDIDATES_PER_STEP = 512;

  /** F1 peaks where the cut-off on a calibrated probability is half of that F1. */
  private static final double FINE_TUNED_LEAST_PRESENCE = 0.4;

  /** Lower, since a model is less sure of the nuclei of laboratories that it has not seen. */
  private static final double LEAST_PRESENCE = 0.3;

  private static final double LEAST_LYMPHOCYTE = 0.4;

  private record Case(float[] description, @Nullable Dot dot) {}

  private NetworkTraining() {}

  /** A new model, or {@code start} fine-tuned. */
  public static NetworkModel train(
      List<TrainingImage> images, @Nullable NetworkModel start, int steps, long seed, Work work) {
    List<NucleusClass> types =
        images.stream().flatMap(image -> image.dots().stream()).map(Dot::type).distinct().toList();
    if (start == null && !types.contains(NucleusClass.LYMPHOCYTE)) {
      throw new InputException(
          "No dot is a lymphocyte, so a new model cannot learn them; mark some, or fine-tune a model.");
    }
    Views views = new Views(images, start == null ? STRONG_SHARE : FINE_TUNING_STRONG_SHARE);
    double rate = start == null ? RATE : FINE_TUNING_RATE;
    Network centres =
        Trainer.train(
            start == null ? CentreNetwork.untrained(Seeds.stream(seed)) : start.centres(),
            random -> Mosaic.draw(views, random),
            new Schedule("Learning centres", steps, MOSAICS_PER_STEP, rate, seed),
            work);
    Network neighbourhood =
        trainNeighbourhood(
            start == null ? Neighbourhood.untrained(Seeds.stream(seed, -2)) : start.neighbourhood(),
            centres,
            views,
            new Schedule(
                "Learning classes", Math.min(MOST_NEIGHBOURHOOD_STEPS, steps), 1, rate, seed),
            work);
    boolean findsEpithelium =
        (start != null && start.findsEpithelium())
            || (types.contains(NucleusClass.EPITHELIAL) && types.contains(NucleusClass.STROMAL));
    return new NetworkModel(
        centres,
        neighbourhood,
        start == null ? LEAST_PRESENCE : FINE_TUNED_LEAST_PRESENCE,
        LEAST_LYMPHOCYTE,
        findsEpithelium);
  }

  static Network trainNeighbourhood(
      Network start, Network centres, Views views, Schedule schedule, Work work) {
    List<Case> cases = new ArrayList<>();
    work.stream(
        "Describing neighbourhoods",
        1 + schedule.steps() / STEPS_PER_VIEW,
        i -> cases(centres, views.draw(VIEW_SIZE, Seeds.stream(schedule.seed(), -1, i))),
        cases::addAll);
    if (cases.isEmpty()) {
      throw new InputException(
          "The network learnt to find no nuclei; check that the dots lie on nuclei, or train for more steps.");
    }
    return Trainer.train(start, random -> example(cases, random), schedule, work);
  }

  private static List<Case> cases(Network centres, TrainingImage view) {
    List<Labelled> labelled =
        Labelled.match(CandidateStage.detect(centres, Patch.whole(view.image())), view);
    List<Candidate> candidates = labelled.stream().map(Labelled::candidate).toList();
    float[][] inputs = Neighbourhood.describe(candidates).channels();
    List<Case> cases = new ArrayList<>();
    for (int i = 0; i < candidates.size(); i++) {
      float[] description = new float[inputs.length];
      for (int input = 0; input < inputs.length; input++) {
        description[input] = inputs[input][i];
      }
      cases.add(new Case(description, labelled.get(i).dot()));
    }
    return cases;
  }

  private static Trainer.Example example(List<Case> cases, RandomGenerator random) {
    List<Case> drawn =
        random.ints(CANDIDATES_PER_STEP, 0, cases.size()).mapToObj(cases::get).toList();
    Planes inputs = Planes.zeros(drawn.size(), 1, Neighbourhood.INPUTS);
    for (int i = 0; i < drawn.size(); i++) {
      for (int input = 0; input < inputs.depth(); input++) {
        inputs.channels()[input][i] = drawn.get(i).description()[input];
      }
    }
    return new Trainer.Example(inputs, output -> lossGradient(output, drawn));
  }

  private static Planes lossGradient(Planes output, List<Case> drawn) {
    Planes gradient = Planes.zeros(drawn.size(), 1, output.depth());
    for (int i = 0; i < drawn.size(); i++) {
      Dot dot = drawn.get(i).dot();
      Outputs.teachPresence(output, i, dot == null ? 0 : 1, gradient);
      if (dot != null) {
        Outputs.teachClass(output, i, dot.type(), 1, gradient);
      }
    }
    return gradient;
  }
}
