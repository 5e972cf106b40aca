package chesspath.adapters.json;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Turns the no-break spaces that web pages and chat windows put between tokens into plain ones. */
final class PlainSpaces extends FilterInputStream {
  private boolean inString;
  private boolean escaped;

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
      } else if (next == '"') {
        inString = true;
      } else if (next == (byte) 0xC2 || next == (byte) 0xA0) {
        into[at] = ' ';
      }
    }
    return count;
  }
}
