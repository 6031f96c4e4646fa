package org.morphogene.learn.network;

/**
 * One step of a network: a convolution of the step before, at the same or another scale.
 *
 * @param skip the earlier layer whose output is added to this one's, or {@link #NO_SKIP}
 */
public record Layer(Scale scale, Convolution convolution, int skip) {
  public static final int NO_SKIP = -1;

  /** The size of a layer's output against its input. */
  public enum Scale {
    SAME,
    /** Each 2x2 block is folded into channels before the convolution. */
    HALF,
    /** Channels are unfolded into 2x2 blocks after the convolution. */
    DOUBLE
  }

  int inputs() {
    return scale == Scale.HALF ? convolution.inputs() / 4 : convolution.inputs();
  }

  int outputs() {
    return scale == Scale.DOUBLE ? convolution.outputs() / 4 : convolution.outputs();
  }

  /** What the convolution is applied to. */
  Planes prepared(Planes in, Spares spares) {
    return scale == Scale.HALF ? in.fold(spares) : in;
  }

  /** The output, before its skip is added. */
  Planes apply(Planes prepared, Spares spares) {
    Planes convolved = convolution.apply(prepared, spares);
    if (scale != Scale.DOUBLE) {
      return convolved;
    }
    Planes unfolded = convolved.unfold(spares);
    spares.give(convolved);
    return unfolded;
  }
}
