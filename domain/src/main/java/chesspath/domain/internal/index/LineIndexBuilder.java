package chesspath.domain.internal.index;

import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.rules.MoveGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Builds a {@link LineIndex}. Nothing tells beforehand how long its labels will be, so each step
 * may take as long as all before it.
 */
final class LineIndexBuilder implements IndexBuilder {
  // Measured on game maps and mazes.
  private static final double LEAST_WORK_PER_CROSSING = 400;
  private static final double WORK_PER_LOOK = 3;

  private record Begun(LineGraph lines, PrunedLabels labels) {}

  private final MoveGenerator generator;
  private final Account account;
  private double nextWork;
  private double doneWork;
  private @Nullable Begun begun;

  LineIndexBuilder(MoveGenerator generator, BoardSample sample, Account account) {
    this.generator = generator;
    this.account = account;
    double directions = generator.forward().size() / 2.0;
    nextWork = 1 + LEAST_WORK_PER_CROSSING * sample.squares() * directions * directions;
  }

  @Override
  public double workLeft() {
    return nextWork;
  }

  @Override
  public @Nullable DistanceIndex step() {
    if (begun == null) {
      LineGraph lines = new LineGraph(generator, account);
      Graph crossings = lines.crossings();
      begun = new Begun(lines, new PrunedLabels(crossings, Importance.order(crossings), account));
    }
    doneWork += nextWork;
    nextWork = doneWork;
    return begun.labels.advanceTo(doneWork / WORK_PER_LOOK)
        ? new LineIndex(begun.lines, begun.labels, account)
        : null;
  }

  @Override
  public boolean servesPaths() {
    return false;
  }
}
