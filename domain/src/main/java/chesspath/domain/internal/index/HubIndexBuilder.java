package chesspath.domain.internal.index;

import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.rules.MoveGenerator;
import org.jspecify.annotations.Nullable;

/** Builds a {@link HubIndex} in two steps: the cuts, and then the labels. */
final class HubIndexBuilder implements IndexBuilder {
  // Measured on game maps and mazes. Cuts get wider and dearer with the moves from a square.
  private static final double WORK_TO_CUT_PER_MOVE_SQUARED = 150;
  private static final double WORK_TO_LABEL_PER_MOVE = 1.5;

  /** Before the cuts are known, the labels are taken to cost half as much again. */
  private static final double WITH_LABELS = 1.5;

  private final MoveGenerator generator;
  private final Account account;
  private double workLeft;
  private @Nullable IndexPlan plan;

  HubIndexBuilder(MoveGenerator generator, BoardSample sample, Account account) {
    this.generator = generator;
    this.account = account;

    workLeft =
        WITH_LABELS
            * WORK_TO_CUT_PER_MOVE_SQUARED
            * sample.squares()
            * sample.movesEach()
            * sample.movesEach();
  }

  @Override
  public double workLeft() {
    return workLeft;
  }

  @Override
  public @Nullable DistanceIndex step() {
    if (plan != null) {
      return plan.build();
    }
    plan = new IndexPlan(generator, account, account.roomForCaches());
    workLeft = WORK_TO_LABEL_PER_MOVE * plan.work();
    return null;
  }

  @Override
  public boolean servesPaths() {
    return true;
  }
}
