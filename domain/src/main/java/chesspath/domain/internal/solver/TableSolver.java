package chesspath.domain.internal.solver;

import chesspath.domain.Board;
import chesspath.domain.PackedSquare;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.rules.MoveGenerator;
import chesspath.domain.internal.rules.SquareList;
import chesspath.domain.internal.tiles.DistanceField;
import chesspath.domain.internal.tiles.FullSearch;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** For a small board: one search from each start that is asked about, kept as a row of a table. */
final class TableSolver implements Solver {
  static final int MAX_SQUARES = 1024;

  /** Threads may race to store equal rows; the final field makes that safe. */
  private static final class Row {
    final int[] moves;

    Row(int[] moves) {
      this.moves = moves;
    }
  }

  private final MoveGenerator generator;
  private final FullSearch search;
  private final int width;
  private final @Nullable Row[] rows;

  /** Many boards get only one query, which is not worth reading a whole row out of its search. */
  private boolean wasAsked;

  TableSolver(MoveGenerator generator, Account account) {
    this.generator = generator;
    search = new FullSearch(generator, account);
    Board board = generator.terrain().board();
    width = board.width();
    rows = new Row[width * board.height()];
    account.charge(4L * rows.length * rows.length);
  }

  @Override
  public long moves(long from, long to) {
    Row row = rows[index(from)];
    return row != null ? row.moves[index(to)] : search(from, to);
  }

  @Override
  public SquareList path(long from, long to, PathRoom room) {
    return new FormulaSolver(generator, this).path(from, to, room);
  }

  @Override
  public BigInteger count(long from, long to, long moves, Account scratch) {
    return new FormulaSolver(generator, this).count(from, to, moves, scratch);
  }

  private long search(long from, long to) {
    DistanceField field = search.from(from, Account.unlimited());
    if (wasAsked) {
      int[] moves = new int[rows.length];
      for (int y = 0; y * width < moves.length; y++) {
        System.arraycopy(field.rank(y), 0, moves, y * width, width);
      }
      rows[index(from)] = new Row(moves);
    }
    wasAsked = true;
    return field.moves(to);
  }

  private int index(long square) {
    return PackedSquare.y(square) * width + PackedSquare.x(square);
  }
}
