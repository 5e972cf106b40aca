package chesspath.domain.tiles;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lends large objects to threads, and makes them wait rather than have too many at once. */
final class Pool<T> {
  private final Supplier<T> maker;
  private final Semaphore room;
  private final Deque<T> idle = new ArrayDeque<>();

  Pool(Supplier<T> maker, long most) {
    this.maker = maker;
    room = new Semaphore((int) Math.max(1, Math.min(Integer.MAX_VALUE, most)));
  }

  <R> R lend(Function<T, R> job) {
    room.acquireUninterruptibly();
    try {
      T lent = takeIdle();
      lent = lent == null ? maker.get() : lent;
      R result = job.apply(lent);
      // Not in the finally block: what failed half-way is in no state to be used again.
      giveBack(lent);
      return result;
    } finally {
      room.release();
    }
  }

  private synchronized @Nullable T takeIdle() {
    return idle.poll();
  }

  private synchronized void giveBack(T lent) {
    idle.push(lent);
  }
}
