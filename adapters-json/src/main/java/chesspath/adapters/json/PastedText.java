package chesspath.adapters.json;

import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.io.InputStream;

/**
 * Blanks what web pages and chat windows leave between tokens: no-break spaces and ``` lines. Only
 * the parser knows where a string is, so each no-break space is held back until the parser has used
 * up all before it, and is left alone if the parser is then inside {@link #text}.
 */
final class PastedText extends InputStream {
  private static final byte NO_BREAK_LEAD = (byte) 0xC2;
  private static final byte NO_BREAK_TRAIL = (byte) 0xA0;

  private final InputStream in;
  private final byte[] buffer = new byte[1 << 13];
  private int at;
  private int limit;
  private boolean inString;
  private boolean inFence;
  private byte previous = '\n';

  PastedText(InputStream in) {
    this.in = in;
  }

  /** The text of the parser's token. Jackson reads a string only when it is asked for. */
  String text(JsonParser json) throws IOException {
    inString = true;
    try {
      return json.getText();
    } finally {
      inString = false;
    }
  }

  /** Whether the last read found plenty, so that the next is unlikely to wait. */
  boolean isFlowing() {
    return limit > buffer.length / 2;
  }

  /** Whether something has been read that the parser has not been given. */
  boolean holdsBack() {
    return at < limit;
  }

  @Override
  public int read(byte[] into, int start, int length) throws IOException {
    if (at == limit && !refill()) {
      return -1;
    }
    if (!inString
        && buffer[at] == NO_BREAK_LEAD
        && (at + 1 < limit || refill())
        && buffer[at + 1] == NO_BREAK_TRAIL) {
      buffer[at] = buffer[at + 1] = ' ';
    }
    int count = 0;
    do {
      byte next = buffer[at++];
      into[start + count++] = (next == '`' || inFence) && continuesFence(next) ? (byte) ' ' : next;
      previous = next;
    } while (count < length && at < limit && buffer[at] != NO_BREAK_LEAD);
    return count;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  /** A fence is the backticks that start a line, where no string can be, and a language's name. */
  private boolean continuesFence(byte next) {
    inFence =
        next == '`' ? inFence || previous == '\n' || previous == '\r' : Character.isLetter(next);
    return inFence;
  }

  private boolean refill() throws IOException {
    System.arraycopy(buffer, at, buffer, 0, limit - at);
    limit -= at;
    at = 0;
    int count = in.read(buffer, limit, buffer.length - limit);
    limit += Math.max(0, count);
    return count > 0;
  }
}
