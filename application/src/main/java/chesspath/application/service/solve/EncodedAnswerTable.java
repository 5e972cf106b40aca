package chesspath.application.service.solve;

import chesspath.application.port.Origin;
import chesspath.application.port.Query;
import chesspath.application.port.Result;
import chesspath.application.port.ResultEncoder;
import chesspath.application.port.TextBuffer;
import chesspath.application.service.answer.Answerer;
import chesspath.application.service.answer.MutableResult;
import chesspath.application.service.answer.RouterCache;
import chesspath.application.service.batch.QueryBatch;
import chesspath.domain.NotationException;
import chesspath.domain.PackedSquare;
import chesspath.domain.notation.SquareNames;
import chesspath.domain.notation.WrittenSquare;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Every answer on a small board, encoded once. The threads that work on one input share it. */
final class EncodedAnswerTable {
  static final int ABSENT = -1;

  /** Up to 12x12, with some 20,000 pairs. */
  private static final int MAX_SQUARES = 144;

  /** The table pays once a job has had this share of as many records as there are pairs. */
  private static final int PAIRS_PER_RECORD = 32;

  /** All answers end to end, which keeps them in the processor's cache. */
  final TextBuffer text = new TextBuffer();

  /** For each pair a {@link TextBuffer#span} of the text, or 0 if it is not in the table. */
  final long[] spans;

  final boolean[] unreachable;
  private final SquareNames names;
  private final int width;
  private final int height;

  private EncodedAnswerTable(SquareNames names, Answerer answerer, ResultEncoder.Split encoder)
      throws IOException {
    this.names = names;
    width = names.board().width();
    height = names.board().height();
    spans = new long[width * height * width * height];
    unreachable = new boolean[spans.length];
    // So that no answer's span is 0.
    text.add(' ');
    for (int start = 0; start < width * height; start++) {
      encodeFrom(start, answerer, encoder);
    }
  }

  private void encodeFrom(int start, Answerer answerer, ResultEncoder.Split encoder)
      throws IOException {
    MutableResult result = new MutableResult();
    boolean described = false;
    for (int target = 0; target < width * height; target++) {
      answerer.answer(
          PackedSquare.of(start % width, start / width),
          PackedSquare.of(target % width, target / width),
          true,
          result);
      if (result.status() != Result.Status.REJECTED
          && (described = described || encoder.objectionTo(result.piece()).isEmpty())) {
        int before = text.size();
        encoder.encodeAnswer(result, text);
        spans[start * width * height + target] = TextBuffer.span(before, text.size());
        unreachable[start * width * height + target] = result.moves() < 0;
      }
    }
  }

  /**
   * The number of a record's pair of squares, or {@link #ABSENT}. It is short, so that it is
   * inlined.
   */
  int pair(QueryBatch batch, int at) {
    Query query = batch.query(at);
    boolean fixed = batch.isFixed(at);
    return query == null
        ? pair(place(batch.from(at), fixed), place(batch.to(at), fixed))
        : pair(query);
  }

  private int pair(Query query) {
    Origin.InputCase inCase = query.origin().ofCase();
    return query.overrides().isEmpty() && (inCase == null || inCase.followUp() == null)
        ? pair(place(query.from()), place(query.to()))
        : ABSENT;
  }

  private int pair(int start, int target) {
    int pair = start * width * height + target;
    return (start | target) < 0 || spans[pair] == 0 ? ABSENT : pair;
  }

  private int place(WrittenSquare square) {
    if (square instanceof WrittenSquare.Pair pair) {
      return place(PackedSquare.of(pair.first(), pair.second()), false);
    }
    return square instanceof WrittenSquare.Fixed fixed
        ? place(PackedSquare.of(fixed.square()), true)
        : ABSENT;
  }

  private int place(long written, boolean fixed) {
    long square =
        fixed
            ? written
            : names.readsPairs()
                ? names.locate(PackedSquare.x(written), PackedSquare.y(written))
                : ABSENT;
    int x = PackedSquare.x(square);
    int y = PackedSquare.y(square);
    return (x | y | (width - 1 - x) | (height - 1 - y)) < 0 ? ABSENT : y * width + x;
  }

  /** Makes the table of one input once it pays, if the options give a small board and no goal. */
  static final class WhenItPays {
    private final RouterCache routers;
    private long records;
    private @Nullable EncodedAnswerTable table;

    WhenItPays(RouterCache routers) {
      this.routers = routers;
    }

    synchronized @Nullable EncodedAnswerTable after(
        int moreRecords, Answerer answerer, ResultEncoder.Split encoder) throws IOException {
      records += moreRecords;
      SquareNames names;
      try {
        names = routers.standard().names();
      } catch (NotationException everyRecordNeedsItsOwnBoard) {
        return null;
      }
      long squares = (long) names.board().width() * names.board().height();
      if (table == null
          && routers.setting().goal().isEmpty()
          && squares <= MAX_SQUARES
          && records * PAIRS_PER_RECORD > squares * squares) {
        table = new EncodedAnswerTable(names, answerer, encoder);
      }
      return table;
    }
  }
}
