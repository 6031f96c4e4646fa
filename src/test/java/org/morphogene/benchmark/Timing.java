package org.morphogene.benchmark;

import java.lang.management.ManagementFactory;

/** CPU time of the calling thread. */
public final class Timing {
  private Timing() {}

  public static double seconds(Runnable job) {
    long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    job.run();
    return (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e9;
  }
}
