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

  /**
   * What a row adds to each number of moves, so that 0 can stand for one that is not read out yet.
   */
  private static final int OFFSET = 2;

  /** Threads may race to store equal rows and numbers; the final fields make that safe. */
  private static final class Row {
    final DistanceField field;
    final int[] moves;

    Row(DistanceField field, int squares) {
      this.field = field;
      moves = new int[squares];
    }
  }

  private final MoveGenerator generator;
  private final FullSearch search;
  private final int width;
  private final @Nullable Row[] rows;

  TableSolver(MoveGenerator generator, Account account) {
    this.generator = generator;
    search = new FullSearch(generator, account);
    Board board = generator.terrain().board();
    width = board.width();
    rows = new Row[width * board.height()];
    // Four bytes a number, and about twice that for the fields.
    account.charge(12L * rows.length * rows.length);
  }

  @Override
  public long moves(long from, long to) {
    Row row = rows[index(from)];
    int known = row == null ? 0 : row.moves[index(to)];
    return known != 0 ? known - OFFSET : fillIn(from, to);
  }

  @Override
  public SquareList path(long from, long to, PathRoom room) {
    return new FormulaSolver(generator, this).path(from, to, room);
  }

  @Override
  public BigInteger count(long from, long to, Account scratch) {
    return new FormulaSolver(generator, this).count(from, to, scratch);
  }

  private long fillIn(long from, long to) {
    Row row = rows[index(from)];
    if (row == null) {
      row = new Row(search.from(from, Account.unlimited()), rows.length);
      rows[index(from)] = row;
    }
    long moves = row.field.moves(to);
    row.moves[index(to)] = (int) moves + OFFSET;
    return moves;
  }

  private int index(long square) {
    return PackedSquare.y(square) * width + PackedSquare.x(square);
  }
}
