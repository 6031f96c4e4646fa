package org.morphogene.cluster;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.morphogene.stats.Vectors;

/** For each pair of samples, the share of the partitions holding both that put them together. */
public record Agreement(float[][] rows) {

  private static final double ROUNDING = 1e-5;

  /** Labels are compared 64 partitions at a time, one binary digit after the other. */
  static float[][] lowerTriangle(byte[][] partitions, int k) {
    int n = partitions[0].length;
    int digits = Integer.SIZE - Integer.numberOfLeadingZeros(k - 1);
    long[][] bits = new long[n][(partitions.length + Long.SIZE - 1) / Long.SIZE * (digits + 1)];
    for (int p = 0; p < partitions.length; p++) {
      encode(partitions[p], p, digits, bits);
    }
    float[][] lower = new float[n][];
    for (int i = 0; i < n; i++) {
      lower[i] = new float[i + 1];
      for (int j = 0; j < i; j++) {
        lower[i][j] = shareTogether(bits[i], bits[j], digits);
      }
      lower[i][i] = 1;
    }
    return lower;
  }

  private static void encode(byte[] labels, int partition, int digits, long[][] bits) {
    int word = partition / Long.SIZE * (digits + 1);
    for (int i = 0; i < labels.length; i++) {
      long presentAndLabel = labels[i] == Trials.ABSENT ? 0 : 1 + 2L * labels[i];
      for (int digit = 0; digit <= digits; digit++) {
        bits[i][word + digit] |= ((presentAndLabel >> digit) & 1) << (partition % Long.SIZE);
      }
    }
  }

  private static float shareTogether(long[] a, long[] b, int digits) {
    int met = 0;
    int together = 0;
    for (int word = 0; word < a.length; word += digits + 1) {
      long both = a[word] & b[word];
      met += Long.bitCount(both);
      for (int digit = 1; digit <= digits; digit++) {
        both &= ~(a[word + digit] ^ b[word + digit]);
      }
      together += Long.bitCount(both);
    }
    return met == 0 ? 0 : together / (float) met;
  }

  /** Drops each cluster's least agreeing members until every pair left reaches the threshold. */
  boolean[] cores(int[] labels, int k, double threshold) {
    boolean[] core = new boolean[labels.length];
    for (int cluster = 0; cluster < k; cluster++) {
      int[] members = Labels.members(labels, cluster);
      // Pairs under the threshold, with the summed agreement as a small tie-break.
      double[] faults = new double[members.length];
      for (int member : members) {
        core[member] = true;
        addFaults(faults, members, member, threshold, 1);
      }
      while (true) {
        int worst = Vectors.indexOfLargest(faults);
        if (faults[worst] < 0.5) {
          break;
        }
        core[members[worst]] = false;
        faults[worst] = Double.NEGATIVE_INFINITY;
        addFaults(faults, members, members[worst], threshold, -1);
      }
    }
    return core;
  }

  private void addFaults(double[] faults, int[] members, int with, double threshold, int sign) {
    for (int m = 0; m < members.length; m++) {
      float agreement = rows[with][members[m]];
      boolean fault = agreement < threshold - ROUNDING && members[m] != with;
      faults[m] += sign * ((fault ? 1 : 0) - 0.25 * agreement / members.length);
    }
  }

  /** By cluster and sample, the mean agreement with that cluster's core. */
  double[][] withCores(int[] labels, int k, boolean[] core) {
    int n = labels.length;
    int[] sizes =
        Labels.sizes(IntStream.range(0, n).filter(i -> core[i]).map(i -> labels[i]).toArray(), k);
    double[][] means = new double[k][n];
    for (int i = 0; i < n; i++) {
      for (int j = 0; core[i] && j < n; j++) {
        means[labels[i]][j] += rows[i][j] / sizes[labels[i]];
      }
    }
    return means;
  }

  /** The mean agreement of pairs in one cluster, less that of pairs in two. */
  double separation(int[] labels) {
    double[] sums = new double[2];
    double[] pairs = new double[2];
    for (int i = 0; i < labels.length; i++) {
      for (int j = 0; j < i; j++) {
        int apart = labels[i] == labels[j] ? 0 : 1;
        sums[apart] += rows[i][j];
        pairs[apart]++;
      }
    }
    Arrays.setAll(sums, kind -> sums[kind] / Math.max(1, pairs[kind]));
    return sums[0] - sums[1];
  }
}
