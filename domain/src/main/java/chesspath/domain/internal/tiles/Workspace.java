package chesspath.domain.internal.tiles;

import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.rules.SquareList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one thread searches with. Each part is made when it is first needed, and then reused. */
final class Workspace {
  /** After this many failures with no success between, straight lines are only sampled. */
  private static final int MOST_FAILURES = 8;

  private static final int SAMPLE_EVERY = 16;

  final Account account;
  private final TileBoard board;
  private final @Nullable StraightLineSearch straight;
  private @Nullable BidirectionalSearch bidirectional;
  private @Nullable LeapCounter counter;
  private int failures;
  private int skipped;

  Workspace(TileBoard board, Account account) {
    this.board = board;
    this.account = account;
    account.charge(StraightLineSearch.BYTES);
    straight =
        board.orderForward == null || board.orderBackward == null
            ? null
            : new StraightLineSearch(board.grid, board.orderForward, board.orderBackward);
  }

  BidirectionalSearch bidirectional() {
    if (bidirectional == null) {
      bidirectional = new BidirectionalSearch(board, account);
    }
    return bidirectional;
  }

  LeapCounter counter() {
    if (counter == null) {
      counter = new LeapCounter(board, account);
    }
    return counter;
  }

  /** The moves between two different squares, or -1. */
  int moves(long from, long to, List<Landmark> landmarks) {
    // While straight lines succeed, asking the landmarks first would double the cost.
    LowerBounds bounds = failures == 0 ? null : new LowerBounds(board, landmarks, from, to);
    int proven = 0;
    if (straight != null
        && board.canStopOnBoth(from, to)
        && (bounds == null || mayBeStraight(bounds))) {
      int moves = straight.moves(from, to);
      failures =
          moves == StraightLineSearch.GAVE_UP
              ? Math.min(failures + 1, MOST_FAILURES)
              : failures / 2;
      if (moves != StraightLineSearch.GAVE_UP) {
        return moves;
      }
      proven = straight.least();
    }
    bounds = bounds == null ? new LowerBounds(board, landmarks, from, to) : bounds;
    bounds.raise(proven);
    return bounds.areSeparated() ? -1 : bidirectional().moves(from, to, bounds);
  }

  private boolean mayBeStraight(LowerBounds bounds) {
    return !bounds.areSeparated()
        && !bounds.showsDetour()
        && (failures < MOST_FAILURES || ++skipped % SAMPLE_EVERY == 0);
  }

  /** A straight path, if there is one. It always tries, so that the path is always the same. */
  @Nullable SquareList straightPath(long from, long to) {
    return straight == null || straight.moves(from, to) == StraightLineSearch.GAVE_UP
        ? null
        : straight.path();
  }

  /** About how many tiles this workspace has spread from, or what took as long. */
  long work() {
    return (bidirectional == null ? 0 : bidirectional.work())
        + (straight == null ? 0 : straight.work());
  }

  long detourWork() {
    return bidirectional == null ? 0 : bidirectional.detourWork();
  }
}
