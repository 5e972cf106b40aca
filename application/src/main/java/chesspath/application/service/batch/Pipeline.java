package chesspath.application.service.batch;

import chesspath.domain.route.MemoryBudget;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The one batch loop, for one thread or many. Each worker fills a batch, works on it, and delivers
 * whichever batches are due. It keeps to these invariants:
 *
 * <ul>
 *   <li>One batch is being filled at a time, and one delivered at a time.
 *   <li>Batches are delivered in the order in which they were filled, and none after a failure.
 *   <li>There are at most four batches a thread, which bounds the memory.
 *   <li>When {@link #run} ends, so have the workers. The exception is one that is blocked in {@link
 *       Stages#fill}, on a pipe say, and heeds no interrupt: what it reads is thrown away.
 * </ul>
 */
public final class Pipeline<B> {
  /** Long enough to make the locks cheap; short enough to spread a few heavy queries. */
  private static final long NANOS_PER_BATCH = 4_000_000;

  private static final int MAX_BATCH_SIZE = 10_000;
  private static final int BATCHES_PER_THREAD = 4;

  /** A thread's buffers are not charged to the budget, so they must be small beside it. */
  private static final long BUDGET_PER_THREAD = 48 << 20;

  private static final long JOIN_MILLIS = 100;

  /** The work. Only workers run at the same time as others of their kind. */
  public interface Stages<B> {
    /** Takes a way to wait until the batch is the oldest, deliver it so far, and go on with it. */
    B newBatch(Consumer<B> deliverEarly);

    /** Puts about so many items in a batch; false if there are none left. */
    boolean fill(B batch, int wanted);

    /** What one thread does with each of its batches. */
    Consumer<B> newWorker(Consumer<B> deliverEarly);

    /** Gets batches in the order in which they were filled; false ends the run. */
    boolean deliver(B batch);
  }

  private final Stages<B> stages;
  private final int threads;
  private final Lock filling = new ReentrantLock();
  private final CountDownLatch ended = new CountDownLatch(1);
  private volatile @Nullable Thread filler;
  private volatile int batchSize = 1;

  // This object's lock guards the rest.
  private final List<Thread> workers = new ArrayList<>();
  private final Deque<B> free = new ArrayDeque<>();

  /** The batches that are filled and not yet delivered, oldest first. */
  private final Deque<B> underWay = new ArrayDeque<>();

  private final Set<B> finished = Collections.newSetFromMap(new IdentityHashMap<>());
  private boolean exhausted;
  private boolean delivering;
  private boolean stopped;
  private @Nullable Throwable failure;

  public Pipeline(Stages<B> stages, int threads, MemoryBudget budget) {
    this.stages = stages;
    this.threads = (int) Math.max(1, Math.min(threads, budget.bytes() / BUDGET_PER_THREAD));
  }

  /**
   * Returns when all is delivered, or throws the first failure. If the calling thread is
   * interrupted, that is a {@link CancellationException}, and the thread stays interrupted.
   */
  public void run() {
    startWorker();
    boolean interrupted = false;
    for (boolean joined = false; !joined; ) {
      try {
        ended.await();
        joinWorkers();
        joined = true;
      } catch (InterruptedException interrupt) {
        interrupted = true;
        stop(new CancellationException());
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    if (failure instanceof Error error) {
      throw error;
    }
    if (failure != null) {
      throw failure instanceof RuntimeException known ? known : new IllegalStateException(failure);
    }
  }

  /** No worker is started once the run has stopped, so the list is final by now. */
  private void joinWorkers() throws InterruptedException {
    workers.forEach(Thread::interrupt);
    for (Thread worker : workers) {
      do {
        worker.join(JOIN_MILLIS);
      } while (worker.isAlive() && !worker.equals(filler));
    }
  }

  private synchronized void startWorker() {
    Thread worker = new Thread(this::work, "chesspath-worker-" + workers.size());
    worker.setDaemon(true);
    workers.add(worker);
    worker.start();
  }

  private void work() {
    try {
      Consumer<B> worker = stages.newWorker(this::deliverEarly);
      for (B batch; (batch = fillNext()) != null; ) {
        int size = batchSize;
        long began = System.nanoTime();
        worker.accept(batch);
        long fitting = size * NANOS_PER_BATCH / Math.max(1, System.nanoTime() - began);
        batchSize = (int) Math.max(1, Math.min(fitting, Math.min(2L * size, MAX_BATCH_SIZE)));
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

  private @Nullable B fillNext() throws InterruptedException {
    filling.lockInterruptibly();
    try {
      B batch = freeBatch();
      if (batch == null) {
        return null;
      }
      filler = Thread.currentThread();
      boolean filled = stages.fill(batch, batchSize);
      filler = null;
      return enqueue(batch, filled);
    } finally {
      filling.unlock();
    }
  }

  private synchronized @Nullable B freeBatch() throws InterruptedException {
    while (underWay.size() == BATCHES_PER_THREAD * threads && !stopped) {
      wait();
    }
    if (stopped || exhausted) {
      return null;
    }
    return free.isEmpty() ? stages.newBatch(this::deliverEarly) : free.pop();
  }

  private synchronized @Nullable B enqueue(B batch, boolean filled) {
    exhausted = !filled;
    if (exhausted || stopped) {
      stopIfDone();
      return null;
    }
    underWay.add(batch);
    if (workers.size() < threads) {
      startWorker();
    }
    return batch;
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
      try {
        while (underWay.peek() != batch && !stopped) {
          wait();
        }
      } catch (InterruptedException interrupt) {
        Thread.currentThread().interrupt();
        stop(interrupt);
      }
      if (stopped) {
        throw new CancellationException();
      }
      delivering = true;
    }
    deliver(batch, false);
  }

  private void deliver(B batch, boolean whole) {
    if (!stages.deliver(batch)) {
      stop(null);
    }
    synchronized (this) {
      delivering = false;
      if (whole) {
        free.push(underWay.remove());
      }
      stopIfDone();
      notifyAll();
    }
  }

  private synchronized void stopIfDone() {
    if (exhausted && underWay.isEmpty()) {
      stop(null);
    }
  }

  private synchronized void stop(@Nullable Throwable cause) {
    if (!stopped) {
      stopped = true;
      failure = cause;
      notifyAll();
      ended.countDown();
    }
  }
}
