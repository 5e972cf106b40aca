package chesspath.application.port;

import static java.nio.charset.StandardCharsets.UTF_8;

import chesspath.domain.notation.Blanks;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads text word by word in bounded memory, whatever white space is between the words. */
public final class Words {
  /** Longer than any count that is given. What is longer still is cut, and so matches nothing. */
  private static final int LONGEST = 1 << 20;

  private static final int LONGEST_GAP = 1 << 10;

  private final Reader in;
  private final char[] buffer = new char[1 << 13];
  private final StringBuilder word = new StringBuilder();
  private int at;
  private int limit;
  private @Nullable String ahead;
  private boolean ended;
  private long line = 1;
  private boolean afterCarriageReturn;
  private final StringBuilder gap = new StringBuilder();
  private @Nullable Consumer<String> listener;

  public Words(InputStream in) {
    this.in = new InputStreamReader(new TextInput(in), UTF_8);
  }

  /** The next word without using it up, or null at the end. */
  public @Nullable String peek() throws IOException {
    if (ahead == null && !ended) {
      ahead = scan();
      ended = ahead == null;
    }
    return ahead;
  }

  /** The next word, or null at the end. */
  public @Nullable String next() throws IOException {
    String next = peek();
    ahead = null;
    if (listener != null && next != null) {
      listener.accept(next);
    }
    return next;
  }

  /** Whether more than a line end has been read ahead. */
  public boolean ready() {
    return ahead != null || at + 2 < limit;
  }

  /** Shows each word to a listener as it is used up. */
  public void listen(Consumer<String> toEachWord) {
    listener = toEachWord;
  }

  /**
   * The white space before the word that was last read or peeked at, or before the end; cut if
   * long.
   */
  public String gap() {
    return gap.toString();
  }

  private @Nullable String scan() throws IOException {
    word.setLength(0);
    gap.setLength(0);
    while (word.length() <= LONGEST && (at < limit || refill())) {
      int start = at;
      while (at < limit && !Blanks.isSpace(buffer[at])) {
        at++;
      }
      int length = at - start;
      afterCarriageReturn &= length == 0;
      if (at == limit) {
        word.append(buffer, start, length);
      } else if (!word.isEmpty()) {
        return word.append(buffer, start, length).toString();
      } else if (length > 0) {
        return new String(buffer, start, length);
      } else {
        countLine(buffer[at++]);
      }
    }
    return word.isEmpty() ? null : word.toString();
  }

  private void countLine(char space) {
    if (gap.length() < LONGEST_GAP) {
      gap.append(space);
    }
    line += space == '\r' || (space == '\n' && !afterCarriageReturn) ? 1 : 0;
    afterCarriageReturn = space == '\r';
  }

  /** The line of the word that was last read or peeked at, from 1. */
  public long line() {
    return line;
  }

  private boolean refill() throws IOException {
    at = 0;
    limit = in.read(buffer);
    return limit > 0;
  }
}
