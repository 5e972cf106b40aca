package chesspath.application.port;

import chesspath.domain.Board;
import chesspath.domain.NotationException;
import chesspath.domain.Piece;
import chesspath.domain.notation.WrittenSquare;
import chesspath.domain.route.Safety;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The part of the setting that a record brings itself. Null leaves a field to the options.
 *
 * @param fault why the record is to be rejected, if some of it could not be read
 */
public record Overrides(
    @Nullable Piece piece,
    @Nullable Board board,
    @Nullable List<WrittenSquare> blocked,
    @Nullable Safety safe,
    @Nullable String fault) {
  public static final Overrides NONE = new Overrides(null, null, null, null, null);

  /** A record that names only its board. */
  public static Overrides ofBoard(Board board) {
    return new Overrides(null, board, null, null, null);
  }

  /** Reads the board as {@link Board#parse} does. Other text makes the record a rejected one. */
  public static Overrides ofBoard(String board) {
    try {
      return ofBoard(Board.parse(board));
    } catch (NotationException bad) {
      return new Overrides(null, null, null, null, bad.reason());
    }
  }

  public Overrides with(Piece mover) {
    return new Overrides(mover, board, blocked, safe, fault);
  }

  public boolean isEmpty() {
    return piece == null && board == null && blocked == null && safe == null && fault == null;
  }

  /** About how much memory it takes. */
  public long bytes() {
    return (board == null ? 0 : board.bytes()) + (blocked == null ? 0 : 48L * blocked.size());
  }

  /** Pieces that move alike are equal, but reports tell them apart by name, and so does this. */
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Overrides that
            && Objects.equals(pieceName(), that.pieceName())
            && Objects.equals(piece, that.piece)
            && Objects.equals(board, that.board)
            && Objects.equals(blocked, that.blocked)
            && Objects.equals(safe, that.safe)
            && Objects.equals(fault, that.fault));
  }

  @Override
  public int hashCode() {
    return Objects.hash(pieceName(), board, blocked, safe);
  }

  private @Nullable String pieceName() {
    return piece == null ? null : piece.name();
  }
}
