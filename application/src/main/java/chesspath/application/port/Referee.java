package chesspath.application.port;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Judges the claims of one case, as a {@link Layout} reads them. At the first fault a method throws
 * an unchecked exception, which the layout lets pass.
 */
public interface Referee {
  /** The query, for a layout that repeats it. */
  Result query();

  /** Whether the case has a path to read. Ask after {@link #moves}. */
  boolean expectsPath();

  /** Whether the case has a count to read. Ask after {@link #moves}. */
  boolean expectsCount();

  /** Reads the number of moves, or -1. */
  void moves(Words output) throws IOException;

  /** Reads the number of shortest paths. */
  void count(Words output) throws IOException;

  /** Whether a word is the expected one. Letter case is judged here, where it counts. */
  boolean isWord(String expected, @Nullable String word);

  /** Whether a word can be meant as the next square of the path, and not as what follows it. */
  boolean mayBeSquare(String word);

  /** The next square of a path that is listed from its start. */
  void square(String word);

  /** The next move of a path that is listed as moves. */
  void step(String word, int dx, int dy);

  /** Ends the case: the output is not in the layout. A null word is the end of the output. */
  void malformed(String expected, @Nullable String word);

  /** Ends the case: the output is in the layout, and wrong. */
  void wrong(String reason);
}
