package org.morphogene.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class WorkTest {
  @Test
  void resultsDoNotDependOnThreads() {
    IntFunction<Long> draw = i -> Seeds.stream(7, i).nextLong();
    assertEquals(Work.serial().map("draw", 200, draw), Work.withThreads(3).map("draw", 200, draw));
  }

  @Test
  void refusalReachesTheCaller() {
    IntFunction<Integer> refuse =
        i -> {
          throw new InputException("Task " + i + " is bad.");
        };
    var refusal = assertThrows(InputException.class, () -> Work.withThreads(2).map("", 9, refuse));
    assertEquals("Task 0 is bad.", refusal.getMessage());
  }

  @Test
  void cancellingStopsEarly() {
    var started = new AtomicInteger();
    var watcher =
        new Work.Watcher() {
          @Override
          public boolean cancelled() {
            return started.get() > 5;
          }
        };
    assertThrows(
        CancellationException.class,
        () -> new Work(2, watcher).map("", 10_000, i -> started.incrementAndGet()));
    assertTrue(started.get() < 100);
  }
}
