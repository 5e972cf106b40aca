package chesspath.domain.internal.goal;

import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.rules.Limits;
import chesspath.domain.internal.rules.SquareList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How far routes have got with a goal. A state of the search is a {@link Stage} and a square. */
final class Stages {
  /** What has been taken, and how many of the via squares passed. */
  static final class Stage {
    final int id;
    final long taken;
    final int passed;

    /**
     * By node: 1 more than the fewest moves to it, 0 if it has not been reached, or -1 if it is
     * forbidden.
     */
    private int[] levels = {};

    /** The stages that follow: one for each item, and the last for a via square without one. */
    private final @Nullable Stage[] next;

    private Stage(int id, long taken, int passed, int items) {
      this.id = id;
      this.taken = taken;
      this.passed = passed;
      next = new Stage[items + 1];
    }

    int level(MoveGraph.Node node) {
      return node.id < levels.length ? levels[node.id] : 0;
    }
  }

  private record Key(long taken, int passed) {}

  /** On a tiny board, a stage takes as much memory as this many states. */
  private static final int LEAST_STATES = 64;

  private final Items items;
  private final SquareList via;
  private final MoveGraph graph;
  private final Account account;
  private final Map<Key, Stage> byKey = new HashMap<>();
  private final List<Stage> all = new ArrayList<>();
  private long states;

  Stages(Items items, SquareList via, MoveGraph graph, Account account) {
    this.items = items;
    this.via = via;
    this.graph = graph;
    this.account = account;
  }

  Stage get(int id) {
    return all.get(id);
  }

  /** The stage before the mover is put on its start. */
  Stage first() {
    return stage(0, 0);
  }

  /** The stage that a landing leads to. */
  Stage after(Stage stage, MoveGraph.Node landing) {
    boolean passes = stage.passed < via.size() && via.packed(stage.passed) == landing.square;
    if (!passes && (landing.item & ~stage.taken) == 0) {
      return stage;
    }
    int slot = landing.item == 0 ? items.count() : Long.numberOfTrailingZeros(landing.item);
    Stage next = stage.next[slot];
    if (next == null) {
      next = stage(stage.taken | landing.item, stage.passed + (passes ? 1 : 0));
      stage.next[slot] = next;
    }
    return next;
  }

  /** The known stages from which a landing leads to this one. */
  List<Stage> before(Stage stage, MoveGraph.Node landing) {
    List<Stage> before = new ArrayList<>(4);
    boolean mayHavePassed = stage.passed > 0 && via.packed(stage.passed - 1) == landing.square;
    for (int undone = 0; undone < 4; undone++) {
      boolean untaken = (undone & 1) != 0;
      boolean unpassed = (undone & 2) != 0;
      Stage earlier =
          (untaken && landing.item == 0) || (unpassed && !mayHavePassed)
              ? null
              : byKey.get(
                  new Key(
                      stage.taken & ~(untaken ? landing.item : 0),
                      stage.passed - (unpassed ? 1 : 0)));
      if (earlier != null && after(earlier, landing) == stage) {
        before.add(earlier);
      }
    }
    return before;
  }

  boolean isComplete(Stage stage) {
    return (items.needed & ~stage.taken) == 0 && stage.passed == via.size();
  }

  void setLevel(Stage stage, MoveGraph.Node node, int level) {
    if (node.id >= stage.levels.length) {
      int length = Math.max(LEAST_STATES, Integer.highestOneBit(graph.size() - 1) * 2);
      states += length - stage.levels.length;
      Limits.checkGoal(states, Limits.MAX_GOAL_STATES, "positions");
      // The levels, the queue, and the stage's own objects.
      account.chargeSmall(10L * (length - stage.levels.length));
      stage.levels = Arrays.copyOf(stage.levels, length);
    }
    stage.levels[node.id] = level;
  }

  private Stage stage(long taken, int passed) {
    return byKey.computeIfAbsent(
        new Key(taken, passed),
        key -> {
          all.add(new Stage(all.size(), taken, passed, items.count()));
          return all.get(all.size() - 1);
        });
  }
}
