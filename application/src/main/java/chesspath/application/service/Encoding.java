package chesspath.application.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import chesspath.application.port.Result;
import chesspath.application.port.ResultEncoder;
import chesspath.application.port.TextBuffer;
import chesspath.application.port.UsageException;
import chesspath.application.usecase.Problem;
import chesspath.domain.Packed;
import chesspath.domain.Piece;
import chesspath.domain.route.Course;
import chesspath.domain.route.Router;
import chesspath.domain.rules.Box;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One thread's way from the records of one input to the bytes of a report. */
final class Encoding {
  /** Up to 12x12, with some 20,000 pairs, answers are worth keeping as bytes. */
  private static final int MAX_MEMO_SQUARES = 144;

  /** But only for a setting that this many records in a row have had. */
  private static final int RECORDS_BEFORE_MEMO = 64;

  private final Answerer answerer;
  private final ResultEncoder encoder;
  private final ResultEncoder.@Nullable Split split;
  private final byte[] separator;
  private final Outcome outcome = new Outcome();
  private @Nullable Course described;
  private @Nullable Router usual;
  private int streak;
  private int width;
  private int area;
  private byte[] @Nullable [] memo = new byte[0][];
  private boolean[] reachable = new boolean[0];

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
    outcome.file = file;
  }

  /** Throws {@link UsageException} if the encoder cannot write a piece's answers. */
  static void checkDescribes(ResultEncoder encoder, Piece piece) {
    Optional<String> objection = encoder.objectionTo(piece);
    if (objection.isPresent()) {
      throw new UsageException(objection.get());
    }
  }

  /** Writes a separator and one record's result, and returns the outcome with its status. */
  Outcome encode(QueryBatch batch, int at, long index, TextBuffer out) throws IOException {
    outcome.index = index;
    if (separator.length > 0) {
      out.add(separator);
    }
    Router router = answerer.read(batch, at, outcome);
    if (router != null && split != null && hasMemoFor(router)) {
      int pair = place(outcome.start) * area + place(outcome.target);
      byte[] answer = memo[pair];
      if (answer != null || (answer = remember(split, pair)) != null) {
        outcome.status = reachable[pair] ? Result.Status.SOLVED : Result.Status.UNREACHABLE;
        split.encodeOrigin(outcome, out);
        out.add(answer);
        return outcome;
      }
    } else if (router != null) {
      solve();
    }
    encoder.encode(outcome, out);
    return outcome;
  }

  private void solve() {
    answerer.solve(outcome);
    if (outcome.status != Result.Status.REJECTED && outcome.course != described) {
      checkDescribes(encoder, outcome.piece());
      described = outcome.course;
    }
  }

  private byte @Nullable [] remember(ResultEncoder.Split parts, int pair) throws IOException {
    solve();
    if (outcome.status == Result.Status.REJECTED) {
      return null;
    }
    TextBuffer answer = new TextBuffer();
    parts.encodeAnswer(outcome, answer);
    reachable[pair] = outcome.status == Result.Status.SOLVED;
    memo[pair] = answer.toByteArray();
    return memo[pair];
  }

  private boolean hasMemoFor(Router router) {
    if (router != usual) {
      usual = router;
      streak = 0;
    }
    if (streak < RECORDS_BEFORE_MEMO
        && Box.of(router.board()).hasAtMost(MAX_MEMO_SQUARES)
        && ++streak == RECORDS_BEFORE_MEMO) {
      width = router.board().width();
      area = width * router.board().height();
      memo = new byte[area * area][];
      reachable = new boolean[area * area];
    }
    return streak == RECORDS_BEFORE_MEMO;
  }

  private int place(long square) {
    return Packed.y(square) * width + Packed.x(square);
  }
}
