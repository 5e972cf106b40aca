package chesspath.domain.tiles;

import chesspath.domain.SquareList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one thread searches with. Each part is made when it is first needed, and then reused. */
final class Workspace {
  /** After this many failures with no success between, probes are only sampled. */
  private static final int PATIENCE = 8;

  private static final int SAMPLE_EVERY = 16;

  private final TileBoard board;
  private final @Nullable Probe probe;
  private @Nullable PairSearch waves;
  private int failures;
  private int skipped;

  Workspace(TileBoard board) {
    this.board = board;
    probe = board.newProbe();
  }

  PairSearch waves() {
    if (waves == null) {
      waves = new PairSearch(board);
    }
    return waves;
  }

  /** The moves between two different squares that the mover may stop on, or -1. */
  int moves(long from, long to, List<Landmark> landmarks) {
    // While probes succeed, asking the landmarks first would cost as much as a probe does.
    Bounds bounds = failures == 0 ? null : new Bounds(board, landmarks, from, to);
    int proven = 0;
    if (probe != null && (bounds == null || isWorthProbing(bounds))) {
      int moves = probe.moves(from, to);
      failures = moves == Probe.GAVE_UP ? Math.min(failures + 1, PATIENCE) : failures / 2;
      if (moves != Probe.GAVE_UP) {
        return moves;
      }
      proven = probe.least();
    }
    bounds = bounds == null ? new Bounds(board, landmarks, from, to) : bounds;
    bounds.raise(proven);
    return bounds.areSeparated() ? -1 : waves().moves(from, to, bounds);
  }

  private boolean isWorthProbing(Bounds bounds) {
    return !bounds.areSeparated()
        && !bounds.showsDetour()
        && (failures < PATIENCE || ++skipped % SAMPLE_EVERY == 0);
  }

  /** The path if a probe finds one. It always tries, so that the path is always the same. */
  @Nullable SquareList probePath(long from, long to) {
    return probe == null || probe.moves(from, to) == Probe.GAVE_UP ? null : probe.path();
  }

  /** About how many tiles this workspace has spread from, or what took as long. */
  long work() {
    return waveWork() + (probe == null ? 0 : probe.work());
  }

  long waveWork() {
    return waves == null ? 0 : waves.work();
  }
}
