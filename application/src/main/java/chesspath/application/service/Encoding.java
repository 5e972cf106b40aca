package chesspath.application.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import chesspath.application.port.Result;
import chesspath.application.port.ResultEncoder;
import chesspath.application.port.TextBuffer;
import chesspath.application.port.UsageException;
import chesspath.application.usecase.Problem;
import chesspath.domain.Piece;
import chesspath.domain.route.Course;
import chesspath.domain.route.Router;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One thread's way from the records of one input to the bytes of a report. */
final class Encoding {
  /** A setting gets a {@link Memo} once this many records in a row have had it. */
  private static final int RECORDS_BEFORE_MEMO = 64;

  private final Answerer answerer;
  private final ResultEncoder encoder;
  private final ResultEncoder.@Nullable Split split;
  private final byte[] separator;
  private final boolean answersAlone;
  private final Outcome outcome = new Outcome();
  private @Nullable Course described;
  private @Nullable Router usual;
  private int streak;
  private @Nullable Memo memo;

  Encoding(
      Problem problem,
      Routers routers,
      ResultEncoder encoder,
      String separator,
      @Nullable String file) {
    answerer = new Answerer(routers, problem.paths() || encoder.needsPath(), problem.counts());
    this.encoder = encoder;
    split = encoder instanceof ResultEncoder.Split parts ? parts : null;
    this.separator = separator.getBytes(UTF_8);
    answersAlone = split != null && !split.hasOrigin() && separator.isEmpty();
    outcome.file = file;
  }

  /** Throws {@link UsageException} if the encoder cannot write a piece's answers. */
  static void checkDescribes(ResultEncoder encoder, Piece piece) {
    Optional<String> objection = encoder.objectionTo(piece);
    if (objection.isPresent()) {
      throw new UsageException(objection.get());
    }
  }

  /** Writes each record's result after a separator. */
  void encode(QueryBatch batch, long firstIndex, TextBuffer out, Tally tally) throws IOException {
    for (int at = 0; at < batch.size; ) {
      outcome.index = firstIndex + at;
      boolean usable = encode(batch, at++, out, tally);
      if (usable && memo != null && batch.isBare()) {
        at = replay(memo, batch, at, out, tally);
      }
    }
  }

  /** The whole cost of a query that was seen before. Returns the first record that was not. */
  private int replay(Memo known, QueryBatch batch, int first, TextBuffer out, Tally tally)
      throws IOException {
    int count = known.lookUp(batch, first, tally);
    if (answersAlone) {
      known.write(0, count, out);
    }
    for (int i = 0; i < count && !answersAlone; i++) {
      outcome.index++;
      outcome.line = batch.line(first + i);
      write(known, i, out);
    }
    return first + count;
  }

  /** Returns whether the record had a usable setting, which is then the memo's. */
  private boolean encode(QueryBatch batch, int at, TextBuffer out, Tally tally) throws IOException {
    Router router = answerer.read(batch, at, outcome);
    Memo known = router == null ? null : memoFor(router);
    int pair = known == null ? -1 : known.pair(outcome.start, outcome.target);
    if (router != null && (known == null || !known.has(pair))) {
      solve();
      if (known != null && outcome.status != Result.Status.REJECTED) {
        known.keep(pair, outcome, requireNonNull(split));
      }
    }
    if (known != null && known.has(pair)) {
      known.lookUp(pair, tally);
      write(known, 0, out);
    } else {
      encoder.encode(outcome, out.add(separator));
      tally.count(outcome);
    }
    return router != null;
  }

  private void write(Memo known, int place, TextBuffer out) throws IOException {
    if (separator.length > 0) {
      out.add(separator);
    }
    requireNonNull(split).encodeOrigin(outcome, out);
    known.write(place, place + 1, out);
  }

  private void solve() {
    answerer.solve(outcome);
    if (outcome.status != Result.Status.REJECTED && outcome.course != described) {
      checkDescribes(encoder, outcome.piece());
      described = outcome.course;
    }
  }

  private @Nullable Memo memoFor(Router router) {
    if (router != usual) {
      usual = router;
      streak = 0;
      memo = null;
    }
    if (memo == null
        && split != null
        && Memo.suits(router.board())
        && ++streak == RECORDS_BEFORE_MEMO) {
      memo = new Memo(router.board());
    }
    return memo;
  }
}
