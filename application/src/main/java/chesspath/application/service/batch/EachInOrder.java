package chesspath.application.service.batch;

import static java.util.Objects.requireNonNull;

import java.util.Iterator;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Stages for slow items, one a batch: a job runs on each in parallel, and its results come in
 * order.
 */
public final class EachInOrder<T, R> implements Pipeline.Stages<EachInOrder.Slot<T, R>> {
  /** An item, and then its result. */
  public static final class Slot<T, R> {
    private @Nullable T item;
    private @Nullable R result;
  }

  private final Iterator<T> items;
  private final Function<T, R> job;
  private final BiPredicate<T, R> receiver;

  /** The receiver tells whether to go on. */
  public EachInOrder(Iterator<T> items, Function<T, R> job, BiPredicate<T, R> receiver) {
    this.items = items;
    this.job = job;
    this.receiver = receiver;
  }

  @Override
  public Slot<T, R> newBatch(Consumer<Slot<T, R>> deliverEarly) {
    return new Slot<>();
  }

  @Override
  public boolean fill(Slot<T, R> slot, int wanted) {
    slot.item = items.hasNext() ? items.next() : null;
    return slot.item != null;
  }

  @Override
  public Consumer<Slot<T, R>> newWorker(Consumer<Slot<T, R>> deliverEarly) {
    return slot -> slot.result = job.apply(requireNonNull(slot.item));
  }

  @Override
  public boolean deliver(Slot<T, R> slot) {
    return receiver.test(requireNonNull(slot.item), requireNonNull(slot.result));
  }
}
