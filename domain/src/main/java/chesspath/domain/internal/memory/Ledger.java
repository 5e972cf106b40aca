package chesspath.domain.internal.memory;

import chesspath.domain.Refusal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.StampedLock;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/**
 * One memory budget, shared by any number of threads. Queries run side by side while they fit. One
 * that does not fit runs again alone, and then once more with all else dropped, so whether it is
 * answered depends on the query and the budget only.
 */
public final class Ledger {
  private static final int MOST_KEPT = 1024;

  private enum Attempt {
    BESIDE_OTHERS,
    ALONE,
    FROM_NOTHING
  }

  private final long limit;
  final long roomForCaches;
  private final String name;
  private final ReadWriteLock turns = new StampedLock().asReadWriteLock();

  /** Dropped by the clock algorithm: a value that was used lately gets a second chance. */
  private final Deque<Cached<?>> kept = new ArrayDeque<>();

  /** The sum of all accounts. This object's lock guards it. */
  long used;

  /**
   * Takes the bytes for everything, the part of them that caches may fill, and a name for refusals.
   */
  public Ledger(long limit, long roomForCaches, String name) {
    this.limit = limit;
    this.roomForCaches = roomForCaches;
    this.name = name;
  }

  /**
   * Runs a query, with an account for what it needs only meanwhile. It must not run another.
   *
   * @throws Refusal if it does not fit even alone
   */
  public <T> T run(Function<Account, T> query) {
    for (Attempt attempt : Attempt.values()) {
      Lock turn = attempt == Attempt.BESIDE_OTHERS ? turns.readLock() : turns.writeLock();
      turn.lock();
      try (Account scratch = new Account(this, null, false)) {
        if (attempt == Attempt.FROM_NOTHING) {
          dropWhile(() -> true);
        }
        return query.apply(scratch);
      } catch (Shortage shortage) {
        // The next attempt has more room.
      } catch (OutOfMemoryError lessThanPromised) {
        dropWhile(() -> true);
      } finally {
        turn.unlock();
      }
    }
    throw new Refusal("the job is past the limit of " + name);
  }

  synchronized void keep(Cached<?> value) {
    kept.add(value);
    dropWhile(() -> kept.size() > MOST_KEPT);
  }

  synchronized void makeRoom(long bytes, boolean forCache) {
    if (bytes > roomForCaches - used) {
      dropWhile(() -> bytes > roomForCaches - used);
      if (bytes > (forCache ? roomForCaches : limit) - used) {
        throw new Shortage();
      }
    }
  }

  private synchronized void dropWhile(BooleanSupplier tooFull) {
    for (int looks = 2 * kept.size();
        looks > 0 && !kept.isEmpty() && tooFull.getAsBoolean();
        looks--) {
      Cached<?> oldest = kept.remove();
      if (!oldest.dropIfIdle()) {
        kept.add(oldest);
      }
    }
  }
}
