package chesspath.application.service;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The one batch loop, for one thread or many: fill a batch in turn, work on it in parallel, deliver
 * it in turn. A fixed pool of batches bounds the memory.
 */
final class Pipeline<B> {
  /** Long enough to make the locks cheap; short enough to spread a few heavy queries. */
  private static final long TARGET_NANOS = 4_000_000;

  private static final int MAX_GRAIN = 10_000;
  private static final long HEAP_PER_THREAD = 20 << 20;
  private static final int BATCHES_PER_THREAD = 4;

  /** The work. Only workers run at the same time as others of their kind. */
  interface Stages<B> {
    /** Takes a way for a worker to deliver the batch early, and then go on with it. */
    B newBatch(Consumer<B> deliverEarly);

    /** Puts about so many items in a batch; false if there are none left. */
    boolean fill(B batch, int wanted);

    /** What one thread does with each of its batches. */
    Consumer<B> newWorker();

    /** Gets batches in the order in which they were filled; false ends the run. */
    boolean deliver(B batch);
  }

  private final Stages<B> stages;
  private final int threads;
  private final Object filling = new Object();
  private final Deque<B> free = new ArrayDeque<>();

  /** The batches that are filled and not yet delivered, oldest first. */
  private final Deque<B> underWay = new ArrayDeque<>();

  private final Set<B> finished = Collections.newSetFromMap(new IdentityHashMap<>());
  private int started;
  private int made;
  private int waiting;
  private volatile int grain = 1;
  private boolean exhausted;
  private boolean delivering;
  private boolean stopped;
  private @Nullable Throwable failure;

  private Pipeline(Stages<B> stages, int threads) {
    this.stages = stages;
    this.threads =
        (int) Math.max(1, Math.min(threads, Runtime.getRuntime().maxMemory() / HEAP_PER_THREAD));
  }

  /** Returns when all is delivered, or throws the first failure without waiting for the workers. */
  static <B> void run(Stages<B> stages, int threads) {
    new Pipeline<>(stages, threads).supervise();
  }

  private synchronized void supervise() {
    startWorker();
    while (delivering || !(stopped || (exhausted && underWay.isEmpty()))) {
      pause();
    }
    stopped = true;
    notifyAll();
    if (failure instanceof Error error) {
      throw error;
    }
    if (failure != null) {
      throw failure instanceof RuntimeException known ? known : new IllegalStateException(failure);
    }
  }

  private void startWorker() {
    Thread worker = new Thread(this::work, "chesspath-worker-" + ++started);
    worker.setDaemon(true);

    worker.start();
  }

  private void work() {
    try {
      Consumer<B> worker = stages.newWorker();
      for (B batch; (batch = take()) != null; ) {
        int wanted = grain;
        long began = System.nanoTime();
        worker.accept(batch);
        long pace = wanted * TARGET_NANOS / Math.max(1, System.nanoTime() - began);
        grain = (int) Math.max(1, Math.min(pace, Math.min(2L * wanted, MAX_GRAIN)));
        synchronized (this) {
          finished.add(batch);
        }
        for (B due; (due = claimDelivery()) != null; ) {
          deliver(due, true);
        }
      }
    } catch (Throwable thrown) {
      stop(thrown);
    }
  }

  private @Nullable B take() {
    synchronized (filling) {
      B batch = freeBatch();
      if (batch == null) {
        return null;
      }
      boolean filled = stages.fill(batch, grain);
      synchronized (this) {
        if (!filled) {
          exhausted = true;
          notifyAll();
          return null;
        }
        underWay.add(batch);
        if (started < threads) {
          startWorker();
        }
        return batch;
      }
    }
  }

  private synchronized @Nullable B freeBatch() {
    while (free.isEmpty() && made == BATCHES_PER_THREAD * threads && !stopped) {
      pause();
    }
    if (stopped || exhausted) {
      return null;
    }
    if (free.isEmpty()) {
      made++;
      return stages.newBatch(this::deliverEarly);
    }
    return free.pop();
  }

  private synchronized @Nullable B claimDelivery() {
    if (delivering || stopped || !finished.remove(underWay.peek())) {
      return null;
    }
    delivering = true;
    return underWay.peek();
  }

  private void deliverEarly(B batch) {
    synchronized (this) {
      while (underWay.peek() != batch && !stopped) {
        pause();
      }
      if (stopped) {
        throw new CancellationException();
      }
      delivering = true;
    }
    deliver(batch, false);
  }

  private void deliver(B batch, boolean whole) {
    try {
      if (!stages.deliver(batch)) {
        stop(null);
      }
    } catch (Throwable thrown) {
      stop(thrown);
    }
    synchronized (this) {
      delivering = false;
      if (whole) {
        free.push(underWay.remove());
      }
      // Waking the supervisor for every batch would cost it a core's turn each time.
      if (stopped || exhausted || waiting > 1) {
        notifyAll();
      }
    }
  }

  private synchronized void stop(@Nullable Throwable cause) {
    if (!stopped) {
      stopped = true;
      failure = cause;
      notifyAll();
    }
  }

  @SuppressWarnings("WaitNotInLoop") // Every caller loops.
  private void pause() {
    waiting++;
    try {
      wait();
    } catch (InterruptedException interrupted) {
      stop(interrupted);
    } finally {
      waiting--;
    }
  }
}
