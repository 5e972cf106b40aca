package chesspath.application.service.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import chesspath.domain.route.MemoryBudget;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(30)
class PipelineTest {
  /** Passes the numbers from 0 on through the pipeline. */
  private static class Numbers implements Pipeline.Stages<List<Integer>> {
    final List<Integer> delivered = new ArrayList<>();
    final AtomicInteger batches = new AtomicInteger();
    Consumer<List<Integer>> early;
    private final int count;
    private int next;

    Numbers(int count) {
      this.count = count;
    }

    @Override
    public List<Integer> newBatch(Consumer<List<Integer>> deliverEarly) {
      early = deliverEarly;
      batches.incrementAndGet();
      return new ArrayList<>();
    }

    @Override
    public boolean fill(List<Integer> batch, int wanted) {
      while (batch.size() < wanted && next < count) {
        batch.add(next++);
      }
      return !batch.isEmpty();
    }

    @Override
    public Consumer<List<Integer>> newWorker(Consumer<List<Integer>> deliverEarly) {
      return this::work;
    }

    void work(List<Integer> batch) {
      if (batch.get(0) % 3 == 0) {
        early.accept(batch);
      }
    }

    @Override
    public boolean deliver(List<Integer> batch) {
      delivered.addAll(batch);
      batch.clear();
      return true;
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7})
  void deliversEverythingInOrderFromABoundedPool(int threads) {
    Numbers numbers = new Numbers(500_000);
    run(numbers, threads);
    assertThat(numbers.delivered).isEqualTo(IntStream.range(0, 500_000).boxed().toList());
    assertThat(numbers.batches.get()).isLessThanOrEqualTo(4 * threads);
  }

  @Test
  void spreadsAFewItemsOverTheThreads() {
    CountDownLatch together = new CountDownLatch(3);
    Numbers numbers =
        new Numbers(3) {
          @Override
          void work(List<Integer> batch) {
            together.countDown();
            await(together);
          }
        };
    run(numbers, 3);
    assertThat(numbers.delivered).containsExactly(0, 1, 2);
  }

  @Test
  void aFailureIsThrownOnceTheOtherWorkersHaveEnded() {
    CountDownLatch begun = new CountDownLatch(1);
    AtomicBoolean ended = new AtomicBoolean();
    Numbers numbers =
        new Numbers(100) {
          @Override
          void work(List<Integer> batch) {
            if (batch.get(0) > 0) {
              await(begun);
              throw new StackOverflowError("in a worker");
            }
            begun.countDown();
            CompletableFuture.runAsync(
                    () -> {}, CompletableFuture.delayedExecutor(400, TimeUnit.MILLISECONDS))
                .join();
            ended.set(true);
          }
        };
    assertThatThrownBy(() -> run(numbers, 2)).isInstanceOf(StackOverflowError.class);
    assertThat(ended).isTrue();
    assertThat(numbers.delivered).isEmpty();
  }

  @Test
  void anInterruptEndsTheRunAndIsKeptEvenIfTheInputIsStuck() {
    CompletableFuture<Boolean> stuck = new CompletableFuture<>();
    Thread caller = Thread.currentThread();
    Numbers numbers =
        new Numbers(100) {
          @Override
          public boolean fill(List<Integer> batch, int wanted) {
            caller.interrupt();
            return stuck.join();
          }
        };
    assertThatThrownBy(() -> run(numbers, 2)).isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
    stuck.complete(false);
  }

  private static void run(Numbers numbers, int threads) {
    new Pipeline<>(numbers, threads, MemoryBudget.unlimited()).run();
  }

  private static void await(CountDownLatch latch) {
    try {
      latch.await();
    } catch (InterruptedException interrupted) {
      throw new IllegalStateException(interrupted);
    }
  }
}
