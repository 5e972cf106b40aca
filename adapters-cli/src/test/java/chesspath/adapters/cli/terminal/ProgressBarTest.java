package chesspath.adapters.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ProgressBarTest {
  private static final long SECOND = 1_000_000_000;

  @Test
  void waitsForALongJobAndThenShowsRateAndTimeLeft() {
    ProgressBar bar = new ProgressBar(0);
    assertThat(bar.redraw(SECOND / 2, 10, 0.1)).isNull();
    assertThat(bar.redraw(30 * SECOND, 60_000, 0.25))
        .isEqualTo("[######------------------] 25%  60,000 done, 2,000/s, 1:30 left");
    assertThat(bar.redraw(30 * SECOND + 1, 60_001, 0.25)).isNull();
    assertThat(bar.redraw(40 * SECOND, 80_000, -1)).isEqualTo("80,000 done, 2,000/s");
  }
}
