package org.morphogene.cluster;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Partitions, held as one label from 0 per sample. */
public final class Labels {
  private Labels() {}

  public static int[] sizes(int[] labels, int k) {
    int[] sizes = new int[k];
    for (int label : labels) {
      sizes[label]++;
    }
    return sizes;
  }

  public static int[] members(int[] labels, int cluster) {
    return IntStream.range(0, labels.length).filter(i -> labels[i] == cluster).toArray();
  }

  /** The same partition with the largest cluster first; of equals, the one met first. */
  static int[] bySize(int[] labels) {
    int[] sizes = sizes(labels, count(labels));
    List<Integer> order =
        Arrays.stream(labels)
            .distinct()
            .boxed()
            .sorted(Comparator.comparingInt(label -> -sizes[label]))
            .toList();
    return Arrays.stream(labels).map(order::indexOf).toArray();
  }

  /** Hubert and Arabie's index: 1 for equal partitions, about 0 for unrelated ones. */
  public static double adjustedRand(int[] a, int[] b) {
    int inB = count(b);
    int[] joint = IntStream.range(0, a.length).map(i -> a[i] * inB + b[i]).toArray();
    double expected = pairs(a) * pairs(b) / (a.length * (a.length - 1.0) / 2);
    double room = (pairs(a) + pairs(b)) / 2 - expected;
    return room == 0 ? 1 : (pairs(joint) - expected) / room;
  }

  private static double pairs(int[] labels) {
    return Arrays.stream(sizes(labels, count(labels))).mapToDouble(n -> n * (n - 1.0) / 2).sum();
  }

  private static int count(int[] labels) {
    return Arrays.stream(labels).max().orElse(-1) + 1;
  }
}
