package chesspath.application.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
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
    public Consumer<List<Integer>> newWorker() {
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
    Pipeline.run(numbers, threads);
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
    Pipeline.run(numbers, 3);
    assertThat(numbers.delivered).containsExactly(0, 1, 2);
  }

  @Test
  void endsAtAFailureWithoutWaitingForOtherWorkers() {
    CountDownLatch stuck = new CountDownLatch(1);
    Numbers numbers =
        new Numbers(100) {
          @Override
          void work(List<Integer> batch) {
            if (batch.get(0) == 0) {
              await(stuck);
            }
            throw new StackOverflowError("in a worker");
          }
        };
    assertThatThrownBy(() -> Pipeline.run(numbers, 2)).isInstanceOf(StackOverflowError.class);
    stuck.countDown();
    assertThat(numbers.delivered).isEmpty();
  }

  private static void await(CountDownLatch latch) {
    try {
      latch.await();
    } catch (InterruptedException interrupted) {
      throw new IllegalStateException(interrupted);
    }
  }
}
