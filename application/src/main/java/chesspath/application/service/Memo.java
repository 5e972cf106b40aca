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

  /** Each a {@link TextBuffer#span}, or 0 if the answer is not known yet. */
  private final long[] spans;

  private final boolean[] unreachable;

  private long[] run = new long[1];

  Memo(Board board) {
    width = board.width();
    height = board.height();
    spans = new long[width * height * width * height];
    unreachable = new boolean[spans.length];
  }

  static boolean suits(Board board) {
    return (long) board.width() * board.height() <= MAX_SQUARES;
  }

  /** The place of a pair of packed squares, or -1 if one is not on the board. */
  int pair(long from, long to) {
    int start = place(from);
    int target = place(to);
    return (start | target) < 0 ? -1 : start * width * height + target;
  }

  private int place(long square) {
    int x = Packed.x(square);
    int y = Packed.y(square);
    return (x | y | (width - 1 - x) | (height - 1 - y)) < 0 ? -1 : y * width + x;
  }

  boolean has(int pair) {
    return pair >= 0 && spans[pair] != 0;
  }

  void keep(int pair, Outcome outcome, ResultEncoder.Split encoder) throws IOException {
    // A byte that belongs to no answer keeps even an empty answer's span from being 0.
    int start = text.add(' ').size();
    encoder.encodeAnswer(outcome, text);
    spans[pair] = TextBuffer.span(start, text.size());
    unreachable[pair] = outcome.moves < 0;
  }

  /** Looks up bare records from one on, counts them, and returns how many in a row it knows. */
  int lookUp(QueryBatch batch, int first, Tally tally) {
    if (run.length < batch.size) {
      run = new long[2 * batch.size];
    }
    int count = 0;
    int missed = 0;
    for (int at = first; at < batch.size; at++) {
      int pair = pair(batch.start(at), batch.target(at));
      if (!has(pair)) {
        break;
      }
      run[count++] = spans[pair];
      missed += unreachable[pair] ? 1 : 0;
    }
    tally.count(count - missed, missed);
    return count;
  }

  /** Looks up and counts one pair that it {@link #has}. */
  void lookUp(int pair, Tally tally) {
    run[0] = spans[pair];
    tally.count(unreachable[pair] ? 0 : 1, unreachable[pair] ? 1 : 0);
  }

  /** Writes some of the answers that were last looked up. */
  void write(int from, int to, TextBuffer out) {
    out.addAll(text, run, from, to);
  }
}
