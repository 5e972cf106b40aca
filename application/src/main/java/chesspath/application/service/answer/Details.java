package chesspath.application.service.answer;

import chesspath.domain.route.Detail;
import java.util.Set;

/** What each result must hold besides its number of moves. */
public record Details(boolean path, boolean count) {
  public static final Details NONE = new Details(false, false);

  Set<Detail> asSet() {
    return path && count
        ? Set.of(Detail.PATH, Detail.COUNT)
        : path ? Set.of(Detail.PATH) : count ? Set.of(Detail.COUNT) : Set.of();
  }
}
