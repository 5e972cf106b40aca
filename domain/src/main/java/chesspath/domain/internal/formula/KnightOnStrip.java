package chesspath.domain.internal.formula;

import chesspath.domain.Board;
import chesspath.domain.PackedSquare;
import java.util.function.Function;

/**
 * The knight on a long open board with a side of 2, 3 or 4, answered on a short one.
 *
 * <p>Away from its ends a shortest route only takes long steps ahead, and on so few ranks any four
 * of those hold a step up next to a step down. That pair can be cut out or repeated, so four files
 * between start and target cost exactly two moves. Files well beyond either are never visited.
 */
public final class KnightOnStrip implements Formula {
  private static final int PERIOD = 4;
  private static final int KEPT_MARGIN = 16;

  /** Strips must be at least this long. */
  public static final int SHORT_LENGTH = 64;

  private final boolean upright;
  private final int length;
  private final int excess;
  private final Formula shortStrip;

  /** Takes a way to get exact distances on a small board. */
  public KnightOnStrip(Board board, Function<Board, Formula> exact) {
    upright = board.height() > board.width();
    length = Math.max(board.width(), board.height());
    excess = wholePeriods(length - SHORT_LENGTH);
    shortStrip = exact.apply(Board.of(length - excess, Math.min(board.width(), board.height())));
  }

  @Override
  public long moves(long from, long to) {
    long near = along(from) <= along(to) ? from : to;
    long far = near == from ? to : from;
    int before = Math.min(excess, wholePeriods(along(near) - KEPT_MARGIN));
    int after = Math.min(excess - before, wholePeriods(length - 1 - along(far) - KEPT_MARGIN));
    int between = excess - before - after;
    long moves =
        shortStrip.moves(
            PackedSquare.of(along(near) - before, across(near)),
            PackedSquare.of(along(far) - before - between, across(far)));
    return moves < 0 ? -1 : moves + between / 2;
  }

  private static int wholePeriods(int files) {
    return Math.max(0, files) / PERIOD * PERIOD;
  }

  private int along(long square) {
    return upright ? PackedSquare.y(square) : PackedSquare.x(square);
  }

  private int across(long square) {
    return upright ? PackedSquare.x(square) : PackedSquare.y(square);
  }
}
