package chesspath.application.service.testgen;

import chesspath.application.port.CaseLimits;
import chesspath.application.port.Result;
import chesspath.domain.Square;
import java.util.Optional;
import java.util.Set;

/** Checks a query against what its problem's statement guarantees. */
public final class Promises {
  private Promises() {}

  /** Why a result may not be in a test, if there is a reason. */
  public static Optional<String> objectionTo(Result result, Set<CaseLimits.Promise> promises) {
    if (result.status() == Result.Status.REJECTED) {
      return Optional.of(result.error());
    }
    if (promises.contains(CaseLimits.Promise.DISTINCT) && result.moves() == 0) {
      return Optional.of("the start is the target, but the problem promises that they differ");
    }
    if (promises.contains(CaseLimits.Promise.REACHABLE) && result.moves() < 0) {
      return Optional.of("the target cannot be reached, but the problem promises that it can");
    }
    return promises.contains(CaseLimits.Promise.UNATTACKED)
            && (isAttacked(result, result.from()) || isAttacked(result, result.to()))
        ? Optional.of(
            "an enemy attacks the start or the target, but the problem promises that none does")
        : Optional.empty();
  }

  private static boolean isAttacked(Result result, Square square) {
    return result.board().position().isPresent() && result.mover().isAttacked(square);
  }
}
