package chesspath.domain.solver;

import chesspath.domain.Board;
import chesspath.domain.Packed;
import chesspath.domain.SquareList;
import chesspath.domain.rules.MoveGenerator;
import chesspath.domain.tiles.Field;
import chesspath.domain.tiles.Flood;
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
  private final Flood flood;
  private final int width;
  private final @Nullable Row[] rows;

  TableSolver(MoveGenerator generator) {
    this.generator = generator;
    flood = new Flood(generator);
    Board board = generator.terrain().board();
    width = board.width();
    rows = new Row[width * board.height()];
  }

  @Override
  public long moves(long from, long to) {
    Row row = rows[index(from)];
    return (row != null ? row : search(from)).moves[index(to)];
  }

  @Override
  public SquareList path(long from, long to) {
    return new FormulaSolver(generator, this).path(from, to);
  }

  @Override
  public BigInteger count(long from, long to) {
    return new FormulaSolver(generator, this).count(from, to);
  }

  private Row search(long from) {
    Field field = flood.from(from);
    int[] moves = new int[rows.length];
    for (int y = 0; y * width < moves.length; y++) {
      System.arraycopy(field.rank(y), 0, moves, y * width, width);
    }
    Row row = new Row(moves);
    rows[index(from)] = row;
    return row;
  }

  private int index(long square) {
    return Packed.y(square) * width + Packed.x(square);
  }
}
