package chesspath.application.service.answer;

import chesspath.application.port.ResultEncoder;
import chesspath.application.usecase.Problem;
import chesspath.domain.route.Detail;
import java.util.Set;

/** What each result must hold besides its number of moves. */
public record Details(boolean path, boolean count) {
  public static final Details NONE = new Details(false, false);

  /** What the user asks for, and what the encoder needs besides. */
  public static Details of(Problem problem, ResultEncoder encoder) {
    return new Details(
        problem.paths() || encoder.needsPath(), problem.counts() || encoder.needsCount());
  }

  Set<Detail> asSet() {
    return path && count
        ? Set.of(Detail.PATH, Detail.COUNT)
        : path ? Set.of(Detail.PATH) : count ? Set.of(Detail.COUNT) : Set.of();
  }
}
