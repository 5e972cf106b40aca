package chesspath.application.port;

import chesspath.domain.Board;
import chesspath.domain.Piece;
import chesspath.domain.notation.Coordinates;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A way to write queries down. It must be stateless. */
public interface InputFormat extends Named {
  /** Starts reading. The caller closes the stream. */
  QueryReader open(InputStream in) throws IOException;

  /** This format with other meanings for its columns, if it has any. */
  default InputFormat with(Columns columns) {
    return this;
  }

  /** This format for a reader that must know what the user chose in place of its defaults. */
  default InputFormat with(@Nullable Board board, Coordinates coordinates) {
    return this;
  }

  /**
   * This format with a reader that throws {@link BadInput} at anything that is not exactly in the
   * layout and within the limits, if {@code validate} is to work with it.
   */
  default Optional<InputFormat> exact() {
    return Optional.empty();
  }

  /** Whether its records may have {@link Origin#extra} columns. */
  default boolean keepsColumns() {
    return false;
  }

  /**
   * Whether an input has records with goals of their own. It reads no more than it takes to tell.
   *
   * @param records how many to look at, at most
   */
  default boolean holdsGoals(InputStream in, long records) throws IOException {
    return false;
  }

  /** How to write queries with their boards and goals, if the format has a place for those. */
  default Optional<JobWriter> jobWriter() {
    return Optional.empty();
  }

  /** Whether a file name, in lower case and without its folder, implies this format. */
  default boolean claims(String fileName) {
    return false;
  }

  /** The piece when neither the record, the options nor a FEN name one. */
  default Piece defaultPiece() {
    return Piece.KNIGHT;
  }

  /** The board when neither the record nor the options name one. */
  default Board defaultBoard() {
    return Board.of(8, 8);
  }

  /** Whether every record names its piece, so that {@link #defaultPiece} means nothing. */
  default boolean namesPieces() {
    return false;
  }

  /** Whether a record can name its own board, so that the options alone may not make sense. */
  default boolean namesBoards() {
    return true;
  }

  /** What its numbers mean, unless the user says otherwise. Reports and messages follow it. */
  default Coordinates coordinates() {
    return Coordinates.USUAL;
  }

  /**
   * The {@code text} report for this format, which is also what {@code check} reads; null for the
   * plain one, with a line for each query.
   */
  default @Nullable Layout layout() {
    return null;
  }

  /** How to write this format, if {@code stress} and {@code generate} are to work with it. */
  default Optional<CaseWriter> caseWriter() {
    return Optional.empty();
  }
}
