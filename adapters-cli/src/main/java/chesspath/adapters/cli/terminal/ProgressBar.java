package chesspath.adapters.cli.terminal;

import chesspath.domain.Messages;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The text of a progress bar, and when it is worth drawing. */
final class ProgressBar {
  private static final long QUIET_NANOS = 700_000_000;
  private static final long REDRAW_NANOS = 100_000_000;
  private static final int WIDTH = 24;

  private final long began;
  private long due;

  ProgressBar(long began) {
    this.began = began;
    due = began + QUIET_NANOS;
  }

  /** The line to show, or null if the job is young or the last line is fresh. */
  @Nullable String redraw(long now, long done, double share) {
    if (now - due < 0) {
      return null;
    }
    due = now + REDRAW_NANOS;
    double seconds = (now - began) / 1e9;
    String pace =
        Messages.number(done) + " done, " + Messages.number(Math.round(done / seconds)) + "/s";
    if (share <= 0) {
      return pace;
    }
    int filled = (int) (share * WIDTH);
    long left = Math.round(seconds * (1 - share) / share);
    return String.format(
        Locale.ROOT,
        "[%s%s] %d%%  %s, %d:%02d left",
        "#".repeat(filled),
        "-".repeat(WIDTH - filled),
        (int) (100 * share),
        pace,
        left / 60,
        left % 60);
  }
}
