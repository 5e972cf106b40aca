package chesspath.domain.internal.memory;

import org.jspecify.annotations.Nullable;

/**
 * The memory of one owner. Large arrays are charged to it before they are made, and closing it
 * gives all of that back. What a part is charged counts for the whole too.
 */
public final class Account implements AutoCloseable {
  private static final int SMALL_BYTES = 1 << 16;

  private static final Ledger UNLIMITED = new Ledger(Long.MAX_VALUE, Long.MAX_VALUE, "");

  private final Ledger ledger;
  private final @Nullable Account whole;
  private final boolean optional;
  private volatile long bytes;
  private long uncharged;

  Account(Ledger ledger, @Nullable Account whole, boolean optional) {
    this.ledger = ledger;
    this.whole = whole;
    this.optional = optional;
  }

  /** An account that refuses nothing, for what is small by construction. */
  public static Account unlimited() {
    return new Account(UNLIMITED, null, false);
  }

  /** An account for a part that queries need, and that can be given back on its own. */
  public Account part() {
    return new Account(ledger, this, optional);
  }

  /** As {@link #part}, for a cache: it gets only the room that the budget can spare. */
  public Account cache() {
    return new Account(ledger, this, true);
  }

  /** Throws {@link Shortage} if there is no room. */
  public void charge(long more) {
    synchronized (ledger) {
      ledger.makeRoom(more, optional);
      add(more);
    }
  }

  /**
   * As {@link #charge}, for one thread's many small things, which take the budget's lock only now
   * and then.
   */
  public void chargeSmall(long more) {
    uncharged += more;
    if (uncharged >= SMALL_BYTES) {
      charge(uncharged);
      uncharged = 0;
    }
  }

  public long bytes() {
    return bytes;
  }

  /** The most that all caches together may take. */
  public long roomForCaches() {
    return ledger.roomForCaches;
  }

  /** A closed account holds -1, and passes nothing on: its parts were given back with it. */
  @SuppressWarnings("NonAtomicVolatileUpdate") // The ledger's lock is held.
  private void add(long more) {
    if (bytes >= 0) {
      bytes += more;
      if (whole != null) {
        whole.add(more);
      } else {
        ledger.used += more;
      }
    }
  }

  @Override
  public void close() {
    if (bytes > 0) {
      synchronized (ledger) {
        add(-bytes);
        bytes = -1;
      }
    }
  }
}
