package chesspath.application.port;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;

/** UTF-8 text without the byte-order mark and the final 0x1A that Windows and DOS programs add. */
public final class TextInput extends InputStream {
  private static final byte END_OF_FILE = 0x1A;

  private final PushbackInputStream in;
  private boolean started;

  public TextInput(InputStream in) {
    this.in = new PushbackInputStream(in, 3);
  }

  /** Throws {@link BadInput} at the start of UTF-16 text. */
  @Override
  public int read(byte[] into, int start, int length) throws IOException {
    if (!started) {
      started = true;
      skipByteOrderMark();
    }
    int count = in.read(into, start, length);
    if (count > 0 && into[start + count - 1] == END_OF_FILE) {
      int next = in.read();
      if (next < 0) {
        return count == 1 ? -1 : count - 1;
      }
      in.unread(next);
    }
    return count;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  private void skipByteOrderMark() throws IOException {
    byte[] head = in.readNBytes(3);
    String start = new String(head, ISO_8859_1);
    if (start.startsWith("\u00FF\u00FE")
        || start.startsWith("\u00FE\u00FF")
        || start.indexOf(0) >= 0) {
      throw new BadInput(1, "the text is UTF-16, or not text at all; save it as UTF-8");
    }
    if (!start.equals("\u00EF\u00BB\u00BF")) {
      in.unread(head);
    }
  }
}
