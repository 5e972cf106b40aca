package chesspath.domain.route;

import chesspath.domain.PackedSquare;
import chesspath.domain.Square;
import chesspath.domain.internal.goal.HeldKarp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Stars for a piece that does not ride. They then stop none of its moves, so the route is the legs
 * between them in their best order, on a board of any size.
 */
final class StarTour {
  private static final int MOST_STARS = 16;

  private final Mover mover;
  private final Square from;
  private final Optional<Square> target;

  /** Less those that the start and the last move collect anyway. */
  private final List<Square> stars;

  StarTour(Mover mover, Square from, Goal goal) {
    this.mover = mover;
    this.from = from;
    target = goal.target();
    Set<Square> distinct = new LinkedHashSet<>(goal.stars());
    distinct.remove(from);
    target.ifPresent(distinct::remove);
    stars = List.copyOf(distinct);
  }

  static boolean suits(Mover mover, Goal goal) {
    return goal.via().isEmpty()
        && !goal.allowsCaptures()
        && goal.stars().size() <= MOST_STARS
        && !mover.generator.rides();
  }

  /**
   * The moves and the path. It does not count: a route that passes a star early has several orders.
   */
  Answer solve(Request request) {
    long[][] moves = legs();
    int[] order = mover.ledger.run(scratch -> new HeldKarp(moves, scratch)).order();
    if (order == null) {
      return new Answer.Unreachable();
    }
    List<Square> via = new ArrayList<>();
    for (int star : order) {
      via.add(stars.get(star));
    }
    Goal inOrder =
        Goal.reach(target.orElse(via.isEmpty() ? from : via.get(via.size() - 1))).via(via);
    Set<Detail> details = request.details().contains(Detail.PATH) ? Set.of(Detail.PATH) : Set.of();
    return new Legs(mover, from, inOrder)
        .solve(new Request(from, inOrder, details, request.longestPath()));
  }

  /** As {@link HeldKarp} takes them. Without a target, the end is no move away. */
  private long[][] legs() {
    int count = stars.size();
    long[][] moves = new long[count + 1][count + 1];
    for (int row = 0; row <= count; row++) {
      long start = PackedSquare.of(row < count ? stars.get(row) : from);
      if (row < count && !mover.generator.terrain().canStop(start)) {
        Arrays.fill(moves[row], -1);
        continue;
      }
      for (int star = 0; star < count; star++) {
        moves[row][star] = mover.moves(start, PackedSquare.of(stars.get(star)));
      }
      moves[row][count] = target.isEmpty() ? 0 : mover.moves(start, PackedSquare.of(target.get()));
    }
    return moves;
  }
}
