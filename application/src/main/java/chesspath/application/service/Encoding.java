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
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One thread's way from the records of one input to the bytes of a report. */
final class Encoding {
  private final Answerer answerer;
  private final ResultEncoder encoder;
  private final ResultEncoder.@Nullable Split split;
  private final byte[] separator;
  private final Outcome outcome = new Outcome();
  private final Memo.Shared shared;
  private @Nullable Memo memo;
  private long[] found = new long[1];
  private long records;
  private @Nullable Course described;

  Encoding(
      Problem problem,
      Routers routers,
      ResultEncoder encoder,
      String separator,
      @Nullable String file,
      Memo.Shared shared) {
    answerer = new Answerer(routers, problem.paths() || encoder.needsPath(), problem.counts());
    this.encoder = encoder;
    split = encoder instanceof ResultEncoder.Split parts ? parts : null;
    this.separator = separator.getBytes(UTF_8);
    this.shared = shared;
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
      int replayed = memo != null && batch.isBare() ? replay(memo, batch, at, out, tally) : 0;
      if (replayed == 0) {
        encodeOne(batch, at, out, tally);
      }
      at += Math.max(1, replayed);
    }
  }

  /** All that a plain record costs in a long job. Returns how many it could deal with. */
  private int replay(Memo known, QueryBatch batch, int first, TextBuffer out, Tally tally)
      throws IOException {
    found = found.length < batch.size ? new long[2 * batch.size] : found;
    int count = known.lookUp(batch, first, found, tally);
    if (separator.length == 0 && !requireNonNull(split).hasOrigin()) {
      known.write(found, 0, count, out);
      return count;
    }
    outcome.id = null;
    outcome.extra = List.of();
    for (int i = 0; i < count; i++, outcome.index++) {
      outcome.line = batch.line(first + i);
      writeFound(known, i, out);
    }
    return count;
  }

  private void writeFound(Memo known, int place, TextBuffer out) throws IOException {
    requireNonNull(split).encodeOrigin(outcome, out.add(separator));
    known.write(found, place, place + 1, out);
  }

  private void encodeOne(QueryBatch batch, int at, TextBuffer out, Tally tally) throws IOException {
    Router router = answerer.read(batch, at, outcome);
    if (router != null && answerer.isStandard(router)) {
      if (memo == null && split != null && Memo.pays(router.board(), ++records)) {
        memo = shared.get(router, answerer, split);
      }
      if (memo != null && memo.lookUp(outcome, found, tally)) {
        writeFound(memo, 0, out);
        return;
      }
    }
    if (router != null) {
      answerer.solve(router, outcome);
    }
    if (outcome.status != Result.Status.REJECTED && outcome.course != described) {
      checkDescribes(encoder, outcome.piece());
      described = outcome.course;
    }
    encoder.encode(outcome, out.add(separator));
    tally.count(outcome);
  }
}
