package chesspath.application.port;

import static java.util.Objects.requireNonNullElse;

import chesspath.domain.notation.WrittenSquare;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a record or the options ask of a route besides its target. Null leaves a record's field to
 * the options.
 */
public record WrittenGoal(
    @Nullable List<WrittenSquare> via,
    @Nullable List<WrittenSquare> collect,
    @Nullable Boolean captures,
    @Nullable Boolean captureAll,
    @Nullable Boolean giveCheck) {
  public static final WrittenGoal NONE = new WrittenGoal(null, null, null, null, null);

  public boolean isEmpty() {
    return via == null
        && collect == null
        && captures == null
        && captureAll == null
        && giveCheck == null;
  }

  /** Whether it makes sense without a target. */
  public boolean standsAlone() {
    return (collect != null && !collect.isEmpty())
        || requireNonNullElse(captureAll, false)
        || requireNonNullElse(giveCheck, false);
  }

  /** Whether stars or enemies leave the board on the way. */
  public boolean changesTheBoard() {
    return standsAlone() || requireNonNullElse(captures, false);
  }

  /** This goal, with the options' fields where it is silent. */
  public WrittenGoal over(WrittenGoal options) {
    return new WrittenGoal(
        via != null ? via : options.via,
        collect != null ? collect : options.collect,
        captures != null ? captures : options.captures,
        captureAll != null ? captureAll : options.captureAll,
        giveCheck != null ? giveCheck : options.giveCheck);
  }

  /** About how much memory it takes. */
  public long bytes() {
    return 48L * ((via == null ? 0 : via.size()) + (collect == null ? 0 : collect.size()));
  }
}
