package chesspath.application.service;

import chesspath.application.port.ResultEncoder;
import chesspath.application.port.TextBuffer;
import chesspath.domain.Board;
import chesspath.domain.Packed;
import java.io.IOException;

/** The encoded answers for one setting on a small board, by pair of squares. */
final class Memo {
  /** Up to 12x12, with some 20,000 pairs. */
  private static final int MAX_SQUARES = 144;

  private final int width;
  private final int height;

  /** All answers end to end, which keeps them in the processor's cache. */
  private final TextBuffer text = new TextBuffer();

  /** Where an answer starts, its length, and in the lowest bit whether it was solved; or 0. */
  private final long[] entries;

  Memo(Board board) {
    width = board.width();
    height = board.height();
    entries = new long[width * height * width * height];
  }

  static boolean suits(Board board) {
    return (long) board.width() * board.height() <= MAX_SQUARES;
  }

  /** The place of a pair of packed squares, or -1 if one is not on the board. */
  int pair(long from, long to) {
    int fromX = Packed.x(from);
    int fromY = Packed.y(from);
    int toX = Packed.x(to);
    int toY = Packed.y(to);
    int room = (width - 1 - fromX) | (height - 1 - fromY) | (width - 1 - toX) | (height - 1 - toY);
    return (room | fromX | fromY | toX | toY) < 0
        ? -1
        : ((fromY * width + fromX) * height + toY) * width + toX;
  }

  boolean has(int pair) {
    return pair >= 0 && entries[pair] != 0;
  }

  void keep(int pair, Outcome outcome, ResultEncoder.Split encoder) throws IOException {
    long start = text.size();
    encoder.encodeAnswer(outcome, text);
    entries[pair] =
        Long.MIN_VALUE | start << 32 | (text.size() - start) << 1 | (outcome.moves < 0 ? 0 : 1);
  }

  /** Writes an answer that it {@link #has}, and returns 1 if that was solved, else 0. */
  int write(int pair, TextBuffer out) {
    long entry = entries[pair];
    out.add(text, (int) (entry >> 32) & Integer.MAX_VALUE, (int) entry >>> 1);
    return (int) entry & 1;
  }
}
