package chesspath.application.service;

import chesspath.application.port.Result;
import chesspath.application.port.ResultEncoder;
import chesspath.application.port.TextBuffer;
import chesspath.domain.Board;
import chesspath.domain.Packed;
import chesspath.domain.notation.SquareNames;
import chesspath.domain.route.Router;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Every answer on a small board, encoded once and shared by all threads. */
final class Memo {
  /** Up to 12x12, with some 20,000 pairs. */
  private static final int MAX_SQUARES = 144;

  /** A job is taken to be long once it has had this share of as many records as there are pairs. */
  private static final int PAIRS_PER_RECORD = 32;

  private final SquareNames names;
  private final int width;
  private final int height;

  /** All answers end to end, which keeps them in the processor's cache. */
  private final TextBuffer text = new TextBuffer();

  /** Each a {@link TextBuffer#span}, or 0 for a pair that is left to the usual way. */
  private final long[] spans;

  private final boolean[] unreachable;

  Memo(Router router, Answerer answerer, ResultEncoder.Split encoder) throws IOException {
    names = router.names();
    width = router.board().width();
    height = router.board().height();
    spans = new long[width * height * width * height];
    unreachable = new boolean[spans.length];
    // So that no answer's span is 0.
    text.add(' ');
    for (int start = 0; start < width * height; start++) {
      encodeFrom(start, router, answerer, encoder);
    }
  }

  private void encodeFrom(int start, Router router, Answerer answerer, ResultEncoder.Split encoder)
      throws IOException {
    Outcome outcome = new Outcome();
    outcome.start = Packed.of(start % width, start / width);
    boolean described = false;
    for (int target = 0; target < width * height; target++) {
      outcome.target = Packed.of(target % width, target / width);
      answerer.solve(router, outcome);
      if (outcome.status != Result.Status.REJECTED
          && (described = described || encoder.objectionTo(outcome.piece()).isEmpty())) {
        int before = text.size();
        encoder.encodeAnswer(outcome, text);
        spans[start * width * height + target] = TextBuffer.span(before, text.size());
        unreachable[start * width * height + target] = outcome.moves < 0;
      }
    }
  }

  static boolean pays(Board board, long records) {
    long squares = (long) board.width() * board.height();
    return squares <= MAX_SQUARES && records * PAIRS_PER_RECORD > squares * squares;
  }

  /** Looks up and counts bare records from one on, and returns how many in a row it knows. */
  int lookUp(QueryBatch batch, int first, long[] found, Tally tally) {
    int count = 0;
    int missed = 0;
    for (int at = first; at < batch.size; at++) {
      int pair =
          batch.isLettered(at)
              ? pair(batch.start(at), batch.target(at))
              : numberedPair(batch.start(at), batch.target(at));
      if (pair < 0 || spans[pair] == 0) {
        break;
      }
      found[count++] = spans[pair];
      missed += unreachable[pair] ? 1 : 0;
    }
    tally.count(count - missed, missed);
    return count;
  }

  /** Looks up and counts one query on the board, and returns whether it knows it. */
  boolean lookUp(Outcome query, long[] found, Tally tally) {
    int pair = pair(query.start, query.target);
    found[0] = spans[pair];
    if (found[0] != 0) {
      tally.count(unreachable[pair] ? 0 : 1, unreachable[pair] ? 1 : 0);
    }
    return found[0] != 0;
  }

  /** Writes some of the answers that were looked up. */
  void write(long[] found, int from, int to, TextBuffer out) {
    out.addAll(text, found, from, to);
  }

  private int numberedPair(long from, long to) {
    return names.readsPairs()
        ? pair(
            names.locate(Packed.x(from), Packed.y(from)), names.locate(Packed.x(to), Packed.y(to)))
        : -1;
  }

  /** The place of a pair of packed squares, or -1 if one is not on the board. */
  private int pair(long from, long to) {
    int start = place(from);
    int target = place(to);
    return (start | target) < 0 ? -1 : start * width * height + target;
  }

  private int place(long square) {
    int x = Packed.x(square);
    int y = Packed.y(square);
    return (x | y | (width - 1 - x) | (height - 1 - y)) < 0 ? -1 : y * width + x;
  }

  /** Where the threads that work on one input find its memo. */
  static final class Shared {
    private @Nullable Memo memo;

    synchronized Memo get(Router router, Answerer answerer, ResultEncoder.Split encoder)
        throws IOException {
      if (memo == null) {
        memo = new Memo(router, answerer, encoder);
      }
      return memo;
    }
  }
}
