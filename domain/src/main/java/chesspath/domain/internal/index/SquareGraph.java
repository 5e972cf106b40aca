package chesspath.domain.internal.index;

import chesspath.domain.Box;
import chesspath.domain.PackedSquare;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.memory.Shortage;
import chesspath.domain.internal.rules.Terrain;
import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.LongConsumer;

/** The squares that a mover may stop on, as numbered vertices, and its moves between them. */
final class SquareGraph {
  /** A rider with more moves than this from the average square has no narrow cuts. */
  private static final int MOST_MOVES = 48;

  private static final int MOST_EDGES = 1 << 29;

  /** The graph, and the parts of it that dissection holds at one time. */
  private static final int BYTES_PER_EDGE = 16;

  private static final int BYTES_PER_VERTEX = 64;

  private final Box box;

  /** By square, 1 more than its vertex; 0 where the mover may not stop. */
  private final int[] numbers;

  final int size;

  SquareGraph(Terrain terrain, Account account) {
    box = terrain.bounds();
    account.charge(4 * box.width() * box.height());
    numbers = new int[(int) (box.width() * box.height())];
    int count = 0;
    for (int y = box.minY(), place = 0; y <= box.maxY(); y++) {
      for (int x = box.minX(); x <= box.maxX(); x++) {
        numbers[place++] = terrain.canStop(PackedSquare.of(x, y)) ? ++count : 0;
      }
    }
    size = count;
    account.charge((long) BYTES_PER_VERTEX * size);
  }

  /** The vertex of a packed square within the bounds, or -1. */
  int vertex(long square) {
    return numbers[
            (PackedSquare.y(square) - box.minY()) * (int) box.width()
                + PackedSquare.x(square)
                - box.minX()]
        - 1;
  }

  /** Gives each vertex its place in an order as its number. */
  void renumber(Ordering order) {
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = numbers[i] == 0 ? 0 : order.ranks[numbers[i] - 1];
    }
  }

  /** The graph of the edges that a function visits from each square. Throws {@link Shortage}. */
  Graph connect(BiConsumer<Long, LongConsumer> neighbours, Account account) {
    EdgeList edges = new EdgeList(account);
    int[] first = new int[size + 1];
    for (int y = box.minY(), place = 0; y <= box.maxY(); y++) {
      for (int x = box.minX(); x <= box.maxX(); x++, place++) {
        if (numbers[place] > 0) {
          neighbours.accept(PackedSquare.of(x, y), edges);
          first[numbers[place]] = edges.count;
        }
      }
    }
    return new Graph(first, edges.targets);
  }

  private final class EdgeList implements LongConsumer {
    private final Account account;
    int[] targets = {};
    int count;

    EdgeList(Account account) {
      this.account = account;
    }

    @Override
    public void accept(long square) {
      if (count == targets.length) {
        if (count > Math.min(MOST_EDGES, (long) MOST_MOVES * size)) {
          throw new Shortage();
        }
        account.charge(BYTES_PER_EDGE * 2L * size);
        targets = Arrays.copyOf(targets, count + 2 * size);
      }
      targets[count] = vertex(square);
      count += ~targets[count] >>> 31;
    }
  }
}
