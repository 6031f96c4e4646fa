package org.morphogene.learn.network;

import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Arrays that a thread has finished with, kept for its next layers and tiles. Allocating them anew
 * would stop every thread for the garbage collector a fifth of the time.
 */
final class Spares {
  private static final ThreadLocal<SoftReference<Spares>> OF_THREAD = new ThreadLocal<>();

  private final List<float[]> arrays = new ArrayList<>();

  static Spares ofThisThread() {
    SoftReference<Spares> kept = OF_THREAD.get();
    Spares spares = kept == null ? null : kept.get();
    if (spares == null) {
      spares = new Spares();
      OF_THREAD.set(new SoftReference<>(spares));
    }
    return spares;
  }

  /** Planes of undefined content, whose arrays may be longer than their area. */
  Planes take(int width, int height, int depth) {
    float[][] channels = new float[depth][];
    for (int c = 0; c < depth; c++) {
      channels[c] = take(width * height);
    }
    return new Planes(width, height, channels);
  }

  private float[] take(int length) {
    int best = -1;
    for (int i = arrays.size() - 1; i >= 0; i--) {
      int size = arrays.get(i).length;
      if (size >= length && (best < 0 || size < arrays.get(best).length)) {
        best = i;
      }
    }
    if (best >= 0) {
      return arrays.remove(best);
    }
    // Those that nearly fit are from a smaller tile, and would only pile up.
    arrays.removeIf(array -> array.length > length / 4);
    return new float[length];
  }

  void give(Planes planes) {
    Collections.addAll(arrays, planes.channels());
  }
}
