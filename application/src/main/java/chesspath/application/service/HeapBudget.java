package chesspath.application.service;

import chesspath.domain.route.MemoryBudget;

/** The memory budget of a program that has the Java heap to itself. */
public final class HeapBudget {
  private HeapBudget() {}

  /** Most of the heap; the rest is for batches, buffers and the garbage collector. */
  public static MemoryBudget ofThisProcess() {
    long heap = Runtime.getRuntime().maxMemory();
    return MemoryBudget.of(
        heap / 16 * 13, "the Java heap, " + (heap >> 20) + " MiB; raise it with -Xmx");
  }
}
