package chesspath.application.port;

import static java.nio.charset.StandardCharsets.UTF_8;

import chesspath.domain.Square;
import chesspath.domain.notation.Coordinates;
import chesspath.domain.notation.SquareNames;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Collects UTF-8 output without allocating, and hands it on when it has grown large. */
public final class TextBuffer extends OutputStream {
  private static final int DRAIN_AT = 1 << 20;
  private static final int LONGEST_NUMBER = 20;

  /**
   * For each number below 1000: its digits from the lowest byte up, and in the highest how many.
   */
  private static final int[] SMALL_NUMBERS = smallNumbers();

  private final @Nullable Consumer<TextBuffer> drain;
  private byte[] bytes = new byte[256];
  private int size;

  /** A buffer that keeps everything. */
  public TextBuffer() {
    drain = null;
  }

  /** A buffer that calls the drain to use up its content, and then starts afresh. */
  public TextBuffer(Consumer<TextBuffer> drain) {
    this.drain = drain;
  }

  /**
   * A buffer that empties itself into a stream, and throws {@link UncheckedIOException} if that
   * fails.
   */
  public static TextBuffer drainingTo(OutputStream out) {
    return new TextBuffer(
        full -> {
          try {
            full.moveTo(out, 0);
          } catch (IOException failure) {
            throw new UncheckedIOException(failure);
          }
        });
  }

  /** Adds an ASCII character. */
  public TextBuffer add(char character) {
    write(character);
    return this;
  }

  public TextBuffer add(String text) {
    reserve(text.length());
    int all = 0;
    for (int i = 0; i < text.length(); i++) {
      all |= text.charAt(i);
      bytes[size + i] = (byte) text.charAt(i);
    }
    if (all >= 0x80) {
      return add(text.getBytes(UTF_8));
    }
    size += text.length();
    return this;
  }

  public TextBuffer add(byte[] text) {
    write(text, 0, text.length);
    return this;
  }

  /** A part of a buffer, for {@link #addAll}. */
  public static long span(int start, int end) {
    return (long) start << 32 | (end - start);
  }

  /** Adds some spans of another buffer. */
  public void addAll(TextBuffer other, long[] spans, int from, int to) {
    long length = 0;
    for (int i = from; i < to; i++) {
      length += (int) spans[i];
    }
    if (length > DRAIN_AT && to - from > 1) {
      addAll(other, spans, from, (from + to) >>> 1);
      addAll(other, spans, (from + to) >>> 1, to);
      return;
    }
    reserve((int) length);
    int at = size;
    for (int i = from; i < to; i++) {
      System.arraycopy(other.bytes, (int) (spans[i] >> 32), bytes, at, (int) spans[i]);
      at += (int) spans[i];
    }
    size = at;
  }

  public TextBuffer add(long number) {
    reserve(LONGEST_NUMBER);
    if (number >= 0 && number < SMALL_NUMBERS.length) {
      addSmall((int) number);
      return this;
    }
    if (number < 0) {
      bytes[size++] = '-';
    }
    long rest = Math.abs(number);
    int digits = 1;
    for (long power = 10; digits < 19 && power <= rest; power *= 10) {
      digits++;
    }
    for (int at = size + digits - 1; at >= size; at--) {
      long tens = rest / 10;
      bytes[at] = (byte) ('0' + rest - tens * 10);
      rest = tens;
    }
    size += digits;
    return this;
  }

  /**
   * Most numbers of a long report are coordinates. Three bytes are written for each, which needs no
   * branch.
   */
  private void addSmall(int number) {
    int digits = SMALL_NUMBERS[number];
    byte[] text = bytes;
    int at = size;
    text[at] = (byte) digits;
    text[at + 1] = (byte) (digits >> 8);
    text[at + 2] = (byte) (digits >> 16);
    size = at + (digits >> 24);
  }

  private static int[] smallNumbers() {
    int[] numbers = new int[1000];
    for (int number = 0; number < numbers.length; number++) {
      int length = number < 10 ? 1 : number < 100 ? 2 : 3;
      int digits = ('0' + number / 100) | ('0' + number / 10 % 10) << 8 | ('0' + number % 10) << 16;
      numbers[number] = length << 24 | digits >> (8 * (3 - length));
    }
    return numbers;
  }

  /** Adds a square as {@link SquareNames#name} writes it. */
  public TextBuffer add(Square square, SquareNames names) {
    if (names.isLettered()) {
      return add((char) ('a' + square.x())).add(square.y() + 1L);
    }
    return names.coordinates() == Coordinates.INDEX
        ? add(names.index(square))
        : add(names.first(square)).add(',').add(names.second(square));
  }

  /** Adds squares with a separator between them. */
  public TextBuffer add(List<Square> squares, String separator, SquareNames names) {
    byte[] between = separator.getBytes(UTF_8);
    for (int i = 0; i < squares.size(); i++) {
      for (int at = 0; i > 0 && at < between.length; at++) {
        write(between[at]);
      }
      add(squares.get(i), names);
    }
    return this;
  }

  /**
   * Adds a result's count and then the squares of its path, where it has them, each after a space.
   */
  public TextBuffer addDetails(Result result) {
    if (result.pathCount() != null) {
      add(' ').add(result.pathCount().toString());
    }
    return result.path().isEmpty() ? this : add(' ').add(result.path(), " ", result.names());
  }

  @Override
  public void write(int oneByte) {
    reserve(1);
    bytes[size++] = (byte) oneByte;
  }

  @Override
  public void write(byte[] text, int start, int length) {
    reserve(length);
    System.arraycopy(text, start, bytes, size, length);
    size += length;
  }

  private void reserve(int length) {
    if (length > bytes.length - size) {
      makeRoom(length);
    }
  }

  private void makeRoom(int length) {
    if (drain != null && bytes.length >= DRAIN_AT) {
      drain.accept(this);
      size = 0;
    }
    if (length > bytes.length - size) {
      bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, size + length));
    }
  }

  public int size() {
    return size;
  }

  /** Writes the content, less its first bytes, and empties the buffer. */
  public void moveTo(OutputStream out, int skipped) throws IOException {
    out.write(bytes, skipped, size - skipped);
    size = 0;
  }

  public byte[] toByteArray() {
    return Arrays.copyOf(bytes, size);
  }

  @Override
  public String toString() {
    return new String(bytes, 0, size, UTF_8);
  }
}
