package chesspath.adapters.file.csv;

import chesspath.application.port.Lines;
import java.io.IOException;
import java.io.Reader;

/**
 * The rest of a file for FastCSV, with marks for two things that it would not tell. One stands in
 * for a line past the limit. The other is a last line, which an unclosed quote swallows.
 */
final class MarkedLines extends Reader {
  /** Unicode keeps these two for a program's own use. */
  static final String TOO_LONG = "\uFDD0";

  static final String END = "\uFDD1";

  private final Lines lines;
  private String line = "";
  private int at = 1;
  private boolean ended;

  MarkedLines(Lines lines) {
    this.lines = lines;
  }

  @Override
  public int read(char[] into, int start, int length) throws IOException {
    int count = 0;
    while (count < length
        && (at <= line.length() || ((count == 0 || lines.ready()) && nextLine()))) {
      int part = Math.min(line.length() - at, length - count);
      line.getChars(at, at + part, into, start + count);
      at += part;
      count += part;
      if (count < length) {
        into[start + count++] = '\n';
        at++;
      }
    }
    return count == 0 ? -1 : count;
  }

  private boolean nextLine() throws IOException {
    if (ended) {
      return false;
    }
    ended = !lines.next();
    line =
        ended ? END : lines.isTooLong() ? TOO_LONG : lines.text().replace(END.charAt(0), '\uFFFD');
    at = 0;
    return true;
  }

  @Override
  public void close() {}
}
