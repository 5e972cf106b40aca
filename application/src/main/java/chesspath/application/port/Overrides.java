package chesspath.application.port;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The part of the setting that a record brings itself. Null leaves a field to the options.
 *
 * @param board a size, {@code infinite} or a FEN
 * @param rows a board as rows of {@code .} and {@code #}, in place of {@code board}
 * @param blocked squares, with spaces between them
 */
public record Overrides(
    @Nullable String piece,
    @Nullable String board,
    @Nullable List<String> rows,
    @Nullable String blocked,
    @Nullable Boolean safe) {
  public static final Overrides NONE = new Overrides(null, null, null, null, null);

  /** A record that names only its board. */
  public static Overrides ofBoard(String board) {
    return new Overrides(null, board, null, null, null);
  }

  public boolean isEmpty() {
    return piece == null && board == null && rows == null && blocked == null && safe == null;
  }

  /** About how many characters it holds. */
  public long length() {
    long length = lengthOf(piece) + lengthOf(board) + lengthOf(blocked);
    for (int i = 0; rows != null && i < rows.size(); i++) {
      length += rows.get(i).length();
    }
    return length;
  }

  private static long lengthOf(@Nullable String text) {
    return text == null ? 0 : text.length();
  }
}
