package chesspath.domain.route;

import chesspath.domain.internal.memory.Ledger;

/**
 * The memory that some routers may take between them, for searches and caches. A cache that does
 * not fit is dropped, and a query is refused only if it does not fit alone. Thread-safe.
 */
public final class MemoryBudget {
  private static final long CACHES_WITHOUT_A_LIMIT = 512L << 20;

  final Ledger ledger;
  private final long bytes;
  private final String name;

  private MemoryBudget(long bytes, long roomForCaches, String name) {
    this.bytes = bytes;
    this.name = name;
    ledger = new Ledger(bytes, roomForCaches, name);
  }

  /**
   * A budget of so many bytes, of which caches may fill half.
   *
   * @param name completes the refusal "the job is past the limit of ..."
   */
  public static MemoryBudget of(long bytes, String name) {
    return new MemoryBudget(bytes, bytes / 2, name);
  }

  /** No limit on searches, and 512 MiB for caches. A new router has such a budget of its own. */
  public static MemoryBudget unlimited() {
    return new MemoryBudget(Long.MAX_VALUE, CACHES_WITHOUT_A_LIMIT, "the memory that there is");
  }

  public long bytes() {
    return bytes;
  }

  /** Its name. */
  @Override
  public String toString() {
    return name;
  }
}
