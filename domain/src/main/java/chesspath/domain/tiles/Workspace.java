package chesspath.domain.tiles;

import chesspath.domain.SquareList;
import org.jspecify.annotations.Nullable;

/** What one thread searches with. Each part is made when it is first needed, and then reused. */
final class Workspace {
  /** After this many more failures than successes, probes are only sampled. */
  private static final int PATIENCE = 4;

  private static final int SAMPLE_EVERY = 64;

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

  /** The moves if a probe finds them, else {@link Probe#GAVE_UP}. It may not even try. */
  int probeMoves(long from, long to, Bounds bounds) {
    if (probe == null
        || bounds.showsDetour()
        || (failures >= PATIENCE && ++skipped % SAMPLE_EVERY != 0)) {
      return Probe.GAVE_UP;
    }
    int moves = probe.moves(from, to);
    failures =
        moves == Probe.GAVE_UP ? Math.min(failures + 1, PATIENCE) : Math.max(failures - 4, 0);
    bounds.raise(probe.least());
    return moves;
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
