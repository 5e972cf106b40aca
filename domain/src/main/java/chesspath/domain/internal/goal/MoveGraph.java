package chesspath.domain.internal.goal;

import chesspath.domain.PackedSquare;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.rules.Limits;
import chesspath.domain.internal.rules.MoveGenerator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The squares that the search has met and the moves between them, made as they are needed. */
final class MoveGraph {
  private static final int BYTES_PER_MOVE = 80;
  private static final int BYTES_PER_SQUARE = 240;

  /** A square that the mover may be able to land on. */
  static final class Node {
    final int id;
    final long square;

    /** Its bit among the {@link Items}, or 0. */
    final long item;

    final List<Condition> dangers;

    /**
     * The moves that lead here from squares whose moves are known; those from one square are in a
     * row.
     */
    final List<Edge> arrivals = new ArrayList<>();

    private Edge @Nullable [] departures;
    private @Nullable List<Condition> checks;

    private Node(int id, long square, long item, List<Condition> dangers) {
      this.id = id;
      this.square = square;
      this.item = item;
      this.dangers = dangers;
    }
  }

  /** A move, and when it can be made. */
  record Edge(Node from, Node to, Condition when) {}

  private final ConditionalMoves moves;
  private final Items items;
  private final OptionalLong target;
  private final boolean mayCapture;
  private final Account account;
  private final Map<Long, Node> bySquare = new HashMap<>();
  private final List<Node> nodes = new ArrayList<>();
  private long edgeCount;

  MoveGraph(MoveGenerator mover, Items items, OptionalLong target, Account account) {
    moves = new ConditionalMoves(mover, items);
    this.items = items;
    this.target = target;
    this.account = account;
    mayCapture = items.enemies != 0 || target.stream().anyMatch(this::endsTheRoute);
  }

  int size() {
    return nodes.size();
  }

  Node node(int id) {
    return nodes.get(id);
  }

  Node at(long square) {
    Node node = bySquare.get(PackedSquare.key(square));
    if (node == null) {
      Limits.checkGoal(nodes.size(), Limits.MAX_GOAL_SQUARES, "squares");
      account.chargeSmall(BYTES_PER_SQUARE);
      node = new Node(nodes.size(), square, items.at(square), moves.dangersOn(square));
      nodes.add(node);
      bySquare.put(PackedSquare.key(square), node);
    }
    return node;
  }

  /** The moves from a square. Those to one square are in a row. */
  Edge[] departures(Node from) {
    if (from.departures == null) {
      List<Edge> edges = new ArrayList<>();
      moves.forEachFrom(
          from.square,
          false,
          (square, inTheWay) -> {
            if (moves.fixed().isEmpty(square)) {
              edges.add(new Edge(from, at(square), new Condition(inTheWay | enemyAt(square), 0)));
            }
          });
      if (mayCapture) {
        addCaptures(from, edges);
      }
      edgeCount += edges.size();
      Limits.checkGoal(edgeCount, Limits.MAX_GOAL_MOVES, "different moves");
      account.chargeSmall((long) BYTES_PER_MOVE * edges.size());
      edges.sort(Comparator.comparingLong(edge -> edge.to.square));
      edges.forEach(edge -> edge.to.arrivals.add(edge));
      from.departures = edges.toArray(new Edge[0]);
    }
    return from.departures;
  }

  private void addCaptures(Node from, List<Edge> edges) {
    moves.forEachFrom(
        from.square,
        true,
        (square, inTheWay) -> {
          if ((enemyAt(square) != 0 && !moves.fixed().isWall(square)) || endsTheRoute(square)) {
            edges.add(new Edge(from, at(square), new Condition(inTheWay, enemyAt(square))));
          }
        });
  }

  private long enemyAt(long square) {
    return items.at(square) & items.enemies;
  }

  /** Whether this is the target, and holds an enemy that only the last move may take. */
  boolean endsTheRoute(long square) {
    return target.isPresent() && target.getAsLong() == square && moves.fixed().isCapturable(square);
  }

  boolean givesCheck(Node node, long taken) {
    node.checks = node.checks == null ? moves.checksFrom(node.square) : node.checks;
    return Condition.anyHolds(node.checks, taken);
  }
}
