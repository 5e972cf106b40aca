package chesspath.application.port;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Text as UTF-8, from UTF-8 or from UTF-16 with a byte-order mark. The mark is left out, and so is
 * the final 0x1A that DOS programs add.
 */
public final class TextInput extends InputStream {
  private static final byte END_OF_FILE = 0x1A;

  private final InputStream source;
  private @Nullable PushbackInputStream text;

  public TextInput(InputStream source) {
    this.source = source;
  }

  /** Throws {@link BadInput} if the input does not start as text does. */
  @Override
  public int read(byte[] into, int start, int length) throws IOException {
    boolean isFirstRead = text == null;
    PushbackInputStream in = text == null ? new PushbackInputStream(decoded()) : text;
    text = in;
    int count = in.read(into, start, length);
    if (isFirstRead && count > 1 && (into[start] == 0 || into[start + 1] == 0)) {
      throw new BadInput(
          1, "this is not text, or is UTF-16 without a byte-order mark; save it as UTF-8");
    }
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

  private InputStream decoded() throws IOException {
    BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(source)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    if (!in.hasBOM() || in.hasBOM(ByteOrderMark.UTF_8)) {
      return in;
    }
    return ReaderInputStream.builder()
        .setReader(new InputStreamReader(in, in.getBOMCharsetName()))
        .setCharset(UTF_8)
        .get();
  }
}
