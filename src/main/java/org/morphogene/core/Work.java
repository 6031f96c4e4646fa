package org.morphogene.core;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/**
 * The threads that a job may use, and the user who watches it. Results come back in task order, so
 * they do not depend on the number of threads.
 */
public record Work(int threads, Watcher watcher) {

  /** Hears of progress, and can stop the job. Called from any thread. */
  public interface Watcher {
    Watcher NONE = new Watcher() {};

    default void progress(String step, long done, long total) {}

    default boolean cancelled() {
      return false;
    }
  }

  private static final int QUEUED_PER_THREAD = 4;

  public static Work withThreads(int threads) {
    return new Work(threads, Watcher.NONE);
  }

  public static Work serial() {
    return withThreads(1);
  }

  /** For a part of the job: can be cancelled, but reports no progress of its own. */
  public Work quiet(int partThreads) {
    return new Work(
        partThreads,
        new Watcher() {
          @Override
          public boolean cancelled() {
            return watcher.cancelled();
          }
        });
  }

  /** Throws {@link CancellationException} once the user has asked to stop. */
  public void checkCancelled() {
    if (watcher.cancelled()) {
      throw new CancellationException("Cancelled.");
    }
  }

  /** Reports progress, and stops here if the job was cancelled. */
  public void progress(String step, long done, long total) {
    checkCancelled();
    watcher.progress(step, done, total);
  }

  /** The results of tasks {@code 0..count-1}. */
  public <T> List<T> map(String step, int count, IntFunction<T> task) {
    List<T> results = new ArrayList<>(count);
    stream(step, count, task, results::add);
    return results;
  }

  /** Hands each result to {@code sink} on the calling thread, holding only a few at a time. */
  public <T> void stream(String step, int count, IntFunction<T> task, Consumer<T> sink) {
    if (threads <= 1 || count <= 1) {
      for (int i = 0; i < count; i++) {
        checkCancelled();
        sink.accept(task.apply(i));
        progress(step, i + 1L, count);
      }
      return;
    }
    ExecutorService pool = Executors.newFixedThreadPool(Math.min(threads, count));
    Queue<Future<T>> pending = new ArrayDeque<>();
    try {
      int submitted = 0;
      for (int done = 0; done < count; done++) {
        while (submitted < count && pending.size() < threads * QUEUED_PER_THREAD) {
          int index = submitted++;
          pending.add(pool.submit(() -> task.apply(index)));
        }
        sink.accept(resultOf(pending.remove()));
        progress(step, done + 1L, count);
      }
    } finally {
      // Not interrupted: an interrupt would close the file channel that a running task reads.
      pending.forEach(future -> future.cancel(false));
      pool.shutdown();
    }
  }

  private static <T> T resultOf(Future<T> future) {
    try {
      return future.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("Cancelled.");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException unchecked
          ? unchecked
          : new IllegalStateException(e);
    }
  }
}
