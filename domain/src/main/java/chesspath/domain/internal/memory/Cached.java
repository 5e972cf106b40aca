package chesspath.domain.internal.memory;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A value that is made when it is needed, and that the budget drops when it is idle and room is
 * short.
 */
public final class Cached<T> {
  private record Entry<T>(T value, Account account) {}

  private final Ledger ledger;
  private final Function<Account, T> maker;
  private final AtomicInteger users = new AtomicInteger();
  private volatile @Nullable Entry<T> entry;
  private boolean usedLately;

  public Cached(Ledger ledger, Function<Account, T> maker) {
    this.ledger = ledger;
    this.maker = maker;
  }

  /** The value if it is there, for uses that take no memory and no time. */
  public @Nullable T peek() {
    Entry<T> known = entry;
    // Threads that only read the mark share its line of the cache.
    if (known != null && !usedLately) {
      usedLately = true;
    }
    return known == null ? null : known.value;
  }

  /** Shows the value to a visitor, if it is there. */
  public void ifPresent(Consumer<T> visitor) {
    T value = peek();
    if (value != null) {
      visitor.accept(value);
    }
  }

  /** Runs a job on the value, which is not dropped meanwhile. */
  public <R> R use(Function<T, R> job) {
    users.incrementAndGet();
    try {
      T value = peek();
      return job.apply(value == null ? make() : value);
    } finally {
      users.decrementAndGet();
    }
  }

  private synchronized T make() {
    T value = peek();
    if (value == null) {
      Account account = new Account(ledger, null, false);
      try {
        value = maker.apply(account);
      } catch (RuntimeException | Error failure) {
        account.close();
        throw failure;
      }
      entry = new Entry<>(value, account);
      ledger.keep(this);
    }
    return value;
  }

  /**
   * Drops the value, unless it is in use or has been since the last call. Tells whether it is gone.
   */
  boolean dropIfIdle() {
    Entry<T> known = entry;
    if (usedLately || users.get() > 0) {
      usedLately = false;
      return false;
    }
    entry = null;
    if (known != null) {
      known.account.close();
    }
    return true;
  }
}
