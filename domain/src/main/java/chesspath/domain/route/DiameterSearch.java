package chesspath.domain.route;

import chesspath.domain.Board;
import chesspath.domain.Box;
import chesspath.domain.Messages;
import chesspath.domain.PackedSquare;
import chesspath.domain.Piece;
import chesspath.domain.Refusal;
import chesspath.domain.Square;
import chesspath.domain.internal.memory.Account;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the diameter by bounding eccentricities (Takes and Kosters, 2011). The eccentricity e(v) is
 * the most moves from v to any square. A search from v shows that e(w) is at most d(w, v) + e(v),
 * for each w that v reaches and that reaches v. A square whose bound is no more than the best so
 * far is settled, and needs no search of its own. Squares are numbered as in {@link Sweep}.
 */
final class DiameterSearch {
  private static final long LARGEST_AREA = 4096 * 4096;

  /** In squares that a search of tiles reaches. */
  private static final long MOST_WORK = 2_000_000_000;

  /** A square of any other search takes as long as so many of those. */
  private static final int WORK_PER_STATE = 25;

  private final Router router;
  private final Account account;
  private final Board board;
  private final int[] upper;
  private final int[] lower;
  private final BitSet settled = new BitSet();
  private int settledCount;
  private @Nullable Sweep sweep;
  private Diameter best = new Diameter(-1, new Square(0, 0), new Square(0, 0));
  private long work;
  private long mostWork;

  DiameterSearch(Router router, Account account) {
    this.router = router;
    this.account = account;
    board = router.board();
    if (!Box.of(board).hasAtMost(LARGEST_AREA)) {
      throw new Refusal(
          "the "
              + board
              + " board is past the limit of "
              + Messages.number(LARGEST_AREA)
              + " squares for a diameter");
    }
    int area = board.width() * board.height();
    account.charge(16L * area);
    upper = new int[area];
    Arrays.fill(upper, Integer.MAX_VALUE);
    lower = new int[area];
  }

  Diameter exact() {
    Diameter found = bestWithin(MOST_WORK);
    if (settledCount < upper.length) {
      throw new Refusal(
          "an exact diameter needs searches past the limit of "
              + Messages.number(MOST_WORK)
              + " squares in all");
    }
    return found;
  }

  Diameter bestWithin(long squares) {
    mostWork = squares;

    for (int start = 0;
        start < upper.length && !isHopeless();
        start = settled.nextClearBit(start)) {
      Square square = square(start);
      Mover mover = moverOrNull(square);
      boolean isEmpty = board.manAt(square).isEmpty();
      settle(start);
      if (mover != null
          && mover.isPlain
          && isEmpty
          && mover.generator.terrain().canStop(PackedSquare.of(square))) {
        settleAround(mover, start);
      } else if (mover != null) {
        measure(mover, square);
      }
    }
    if (best.moves() < 0) {
      throw new Refusal("no route can start on this board");
    }
    return best;
  }

  private @Nullable Mover moverOrNull(Square square) {
    try {
      return board.isWall(square.x(), square.y()) ? null : router.mover(square);
    } catch (Refusal noStart) {
      return null;
    }
  }

  /**
   * Whether the work is past its limit, or would go far past it at the rate so far. Once it is, no
   * more is done.
   */
  private boolean isHopeless() {
    return work > mostWork
        || (work > Math.max(mostWork, MOST_WORK) / 16
            && (double) work * upper.length / settledCount > 4.0 * mostWork);
  }

  private void settle(int square) {
    settledCount += settled.get(square) ? 0 : 1;
    settled.set(square);
  }

  /** The eccentricity of any start. */
  private int measure(Mover mover, Square from) {
    try (Account scratch = account.part()) {
      DistanceMap map = DistanceMap.search(mover, from, Long.MAX_VALUE, scratch);
      work += mover.isPlain ? upper.length : WORK_PER_STATE * map.reachable();
      if (map.farthest() > best.moves()) {
        best = new Diameter(map.farthest(), from, map.farthestSquares().findFirst().orElseThrow());
      }
      return map.farthest();
    }
  }

  /**
   * Settles the squares that a start reaches and that reach it, by searches from the outermost and
   * the most central in turn.
   */
  private void settleAround(Mover mover, int start) {
    Sweep last = sweep != null ? sweep : new Sweep(mover.generator, account);
    sweep = last;
    int eccentricity = searchFrom(start, mover, last);
    int[] members = last.connected();
    int[] open = members;
    for (int round = 0; ; round++) {
      int outermost = lowerUpperBounds(open, mover, last, eccentricity);
      if (outermost < 0 || isHopeless()) {
        return;
      }
      open = IntStream.of(open).filter(square -> !settled.get(square)).toArray();
      int central = raiseLowerBounds(members, last, eccentricity);
      eccentricity = searchFrom(round % 2 == 1 && central >= 0 ? central : outermost, mover, last);
    }
  }

  /** Returns the square with the greatest bound, or -1 if all are settled. */
  private int lowerUpperBounds(int[] open, Mover mover, Sweep last, int eccentricity) {
    // Where d(u, w) is d(w, u), a settled square cannot be the other end either.
    int far =
        last.isReversible() && board.position().isEmpty()
            ? IntStream.of(open).map(square -> last.out[square]).max().orElse(0)
            : eccentricity;
    int ceiling = ceiling(mover);
    int outermost = -1;
    for (int square : open) {
      upper[square] = Math.min(Math.min(upper[square], ceiling), last.in[square] + far);
      if (upper[square] <= best.moves()) {
        settle(square);
      } else if (!settled.get(square) && (outermost < 0 || upper[square] > upper[outermost])) {
        outermost = square;
      }
    }
    return outermost;
  }

  /**
   * Returns the square that seems the most central of those whose search may settle the last one's
   * neighbours, or -1.
   */
  private int raiseLowerBounds(int[] members, Sweep last, int eccentricity) {
    int central = -1;
    for (int square : members) {
      lower[square] =
          Math.max(lower[square], Math.max(last.in[square], eccentricity - last.out[square]));
      if (lower[square] <= best.moves() - last.out[square]
          && (central < 0 || lower[square] < lower[central])) {
        central = square;
      }
    }
    return central;
  }

  /**
   * On an open board each square is as far out as any for a rook or a bishop, so none would be
   * settled. But two moves reach all.
   */
  private int ceiling(Mover mover) {
    boolean needsTwo =
        mover.generator.terrain().isOpen()
            && (mover.piece().moves().containsAll(Piece.ROOK.moves())
                || (mover.piece().movesLike(Piece.BISHOP) && board.width() == board.height()));
    return needsTwo ? 2 : Integer.MAX_VALUE;
  }

  /** Returns the square's eccentricity. */
  private int searchFrom(int from, Mover mover, Sweep next) {
    work += next.from(from);
    settle(from);
    // So that it is not chosen again.
    lower[from] = Integer.MAX_VALUE;
    int farthest = next.farthestSquare();
    if (next.out[farthest] > best.moves()) {
      best = new Diameter(next.out[farthest], square(from), square(farthest));
    }
    // A capture may take one move more.
    return board.position().isEmpty() ? next.out[farthest] : measure(mover, square(from));
  }

  private Square square(int number) {
    return new Square(number % board.width(), number / board.width());
  }
}
