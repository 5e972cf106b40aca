package chesspath.domain.internal.tiles;

import java.util.List;

/** The best lower bounds for one query, from geometry and from the landmarks that suit it. */
final class LowerBounds {
  private static final int MOST_ACTIVE = 6;

  /** About how many moves a bound loses by taking a whole tile for one square. */
  private static final int TILE_IMPRECISION = 12;

  private record Active(Landmark landmark, int start, int target, int gap) {}

  private final TileBoard board;
  private final long from;
  private final long to;
  private int least;
  private final boolean detour;
  private final boolean usesGeometry;
  private final Active[] active = new Active[MOST_ACTIVE];
  private int activeCount;
  private boolean separated;

  LowerBounds(TileBoard board, List<Landmark> landmarks, long from, long to) {

    this.board = board;
    this.from = from;
    this.to = to;
    for (Landmark landmark : board.canStopOnBoth(from, to) ? landmarks : List.<Landmark>of()) {
      int start = landmark.field.level(from);
      int target = landmark.field.level(to);
      // If a landmark reaches the start, and there is a route, then it reaches the target too.
      separated |= start >= 0 ? target < 0 : target >= 0 && board.reversible;
      if (start >= 0 && target >= 0) {
        int gap = board.reversible ? Math.abs(target - start) : target - start;
        rank(new Active(landmark, start, target, gap));
      }
    }
    int byLandmarks = activeCount == 0 ? 0 : active[0].gap;
    int byGeometry =
        board.generator.endsInOtherMove(to)
            ? 0
            : board.openForward.moves(board.grid.tile(from), to);
    least = Math.max(byLandmarks, byGeometry);
    detour = byLandmarks > byGeometry + TILE_IMPRECISION;
    usesGeometry = 5L * byGeometry > 4L * byLandmarks;
  }

  private void rank(Active candidate) {
    Active displaced = candidate;
    for (int i = 0; i < activeCount; i++) {
      if (displaced.gap > active[i].gap) {
        Active weaker = active[i];
        active[i] = displaced;
        displaced = weaker;
      }
    }
    if (activeCount < MOST_ACTIVE) {
      active[activeCount++] = displaced;
    }
  }

  /** Whether the landmarks prove that there is no route. */
  boolean areSeparated() {
    return separated;
  }

  boolean hasLandmarks() {
    return activeCount > 0;
  }

  /** Whether the landmarks show that walls make the route longer than an open board would. */
  boolean showsDetour() {
    return detour;
  }

  /** Takes a lower bound that was proved in another way. */
  void raise(int proven) {
    least = Math.max(least, proven);
  }

  /** No route is shorter than this. */
  int least() {
    return least;
  }

  /**
   * A move adds at most 1 to a landmark's distance. It takes off no more only if it can be taken
   * back.
   */
  Heuristic toTarget() {
    Heuristic heuristic = new Heuristic(usesGeometry ? board.openForward : null, to, activeCount);
    for (int i = 0; i < activeCount; i++) {
      int target = active[i].target;
      heuristic.add(active[i].landmark, target, board.reversible ? target : Landmark.FAR);
    }
    return heuristic;
  }

  Heuristic fromStart() {
    Heuristic heuristic =
        new Heuristic(usesGeometry ? board.openBackward : null, from, activeCount);
    for (int i = 0; i < activeCount; i++) {
      int start = active[i].start;
      heuristic.add(active[i].landmark, board.reversible ? start : 0, start);
    }
    return heuristic;
  }
}
