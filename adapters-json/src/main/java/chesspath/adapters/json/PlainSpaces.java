package chesspath.adapters.json;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Blanks what web pages and chat windows leave between tokens: no-break spaces and ``` lines. */
final class PlainSpaces extends FilterInputStream {
  private boolean inString;
  private boolean escaped;
  private boolean inFence;
  private byte previous = '\n';

  PlainSpaces(InputStream in) {
    super(in);
  }

  @Override
  public int read(byte[] into, int start, int length) throws IOException {
    int count = in.read(into, start, length);
    for (int at = start; at < start + count; at++) {
      byte next = into[at];
      if (inString) {
        // No string goes on past its line, so one bad line of JSON Lines does not spoil the next.
        inString = (escaped || next != '"') && next != '\n' && next != '\r';
        escaped = inString && !escaped && next == '\\';
      } else if (isInFence(next)) {
        into[at] = ' ';
      } else if (next == '"') {
        inString = true;
      } else if (next == (byte) 0xC2 || next == (byte) 0xA0) {
        into[at] = ' ';
      }
      previous = next;
    }
    return count;
  }

  /** A fence is the backticks that start a line, and the name of a language after them. */
  private boolean isInFence(byte next) {
    boolean startsLine = previous == '\n' || previous == '\r';
    inFence = next == '`' ? inFence || startsLine : inFence && Character.isLetter(next);
    return inFence;
  }
}
