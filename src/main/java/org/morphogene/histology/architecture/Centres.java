package org.morphogene.histology.architecture;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.morphogene.histology.nuclei.NucleusClass;

/** The centres of nuclei in µm, with their classes, in about 20 bytes each. */
public record Centres(double[] x, double[] y, NucleusClass[] types) {

  public int size() {
    return x.length;
  }

  public int count(NucleusClass type) {
    return (int) Arrays.stream(types).filter(each -> each == type).count();
  }

  public Centres only(NucleusClass type) {
    return where(i -> types[i] == type);
  }

  Centres where(IntPredicate kept) {
    int[] chosen = IntStream.range(0, size()).filter(kept).toArray();
    return chosen.length == size() ? this : pick(chosen);
  }

  public Centres pick(int[] chosen) {
    int count = chosen.length;
    Centres picked = new Centres(new double[count], new double[count], new NucleusClass[count]);
    for (int i = 0; i < count; i++) {
      picked.x[i] = x[chosen[i]];
      picked.y[i] = y[chosen[i]];
      picked.types[i] = types[chosen[i]];
    }
    return picked;
  }

  /** Gathers centres as they are found. */
  public static final class Builder {
    private Centres room = new Centres(new double[16], new double[16], new NucleusClass[16]);
    private int size;

    public void add(double xUm, double yUm, NucleusClass type) {
      if (size == room.size()) {
        resize(size + size / 2 + 1);
      }
      room.x[size] = xUm;
      room.y[size] = yUm;
      room.types[size++] = type;
    }

    public Centres build() {
      resize(size);
      return room;
    }

    private void resize(int length) {
      room =
          new Centres(
              Arrays.copyOf(room.x, length),
              Arrays.copyOf(room.y, length),
              Arrays.copyOf(room.types, length));
    }
  }
}
