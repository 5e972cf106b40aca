package chesspath.application.service.batch;

import static java.util.Objects.requireNonNull;

import chesspath.application.port.BadInput;
import chesspath.application.port.FileFailure;
import chesspath.application.port.QueryReader;
import chesspath.application.usecase.Solve;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** One input on its way into batches. It closes itself at its end. */
public final class OpenInput implements AutoCloseable {
  private final Solve.@Nullable Input input;

  private volatile @Nullable InputStream stream;
  private @Nullable QueryReader reader;
  private boolean ended;
  private long bytesRead;
  private final ProgressEstimator progress = new ProgressEstimator();

  public OpenInput(Solve.Input input) {
    this.input = input;
  }

  /** For records that come from no bytes. */
  public OpenInput(QueryReader reader) {
    input = null;
    this.reader = reader;
  }

  /**
   * Refills a batch, with no records if the input turns out to have ended.
   *
   * @return why the input ended early, if it did; the batch then has the records before that
   */
  public @Nullable FileFailure fill(QueryBatch batch, int wanted) {
    batch.clear(wanted);
    try {
      QueryReader records = reader == null ? open(requireNonNull(input)) : reader;
      boolean more;
      do {
        more = records.next(batch);
      } while (more && batch.room() > 0 && (records.ready() || batch.size() == 0));
      progress.add(batch.size(), bytesRead);
      if (!more) {
        close();
      }
    } catch (BadInput bad) {
      batch.reject(bad.line(), null, bad.reason());
      close();
    } catch (IOException failure) {
      close();
      return new FileFailure(
          "read", input == null ? "the queries" : input.source().name(), failure);
    }
    return null;
  }

  private QueryReader open(Solve.Input input) throws IOException {
    InputStream counted =
        new FilterInputStream(input.source().open()) {
          @Override
          public int read(byte[] into, int start, int length) throws IOException {
            int count = in.read(into, start, length);
            bytesRead += Math.max(0, count);
            return count;
          }
        };
    stream = counted;
    progress.start(input.source());
    reader = input.format().open(counted);
    return reader;
  }

  public boolean hasEnded() {
    return ended;
  }

  public ProgressEstimator progress() {
    return progress;
  }

  @Override
  public void close() {
    ended = true;
    InputStream open = stream;
    try {
      if (open != null) {
        open.close();
      }
    } catch (IOException ignored) {
      // Nothing more is wanted from it.
    }
  }
}
