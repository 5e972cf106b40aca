package chesspath.application.port;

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

  /** Whether its records may have {@link Origin#extra} columns. */
  default boolean keepsColumns() {
    return false;
  }

  /** Whether a file name, in lower case and without its folder, implies this format. */
  default boolean claims(String fileName) {
    return false;
  }

  /** The piece when neither the record, the options nor a FEN name one. */
  default Piece defaultPiece() {
    return Piece.KNIGHT;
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
