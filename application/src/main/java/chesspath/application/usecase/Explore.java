package chesspath.application.usecase;

import chesspath.application.port.Result;
import chesspath.domain.notation.WrittenSquare;
import chesspath.domain.route.DistanceMap;

/** Answers one question for a person. */
public interface Explore {
  /** One route with its path and count, as far as those are within their limits. */
  Result route(Setting setting, WrittenSquare from, WrittenSquare to);

  /**
   * The moves from one square to every square.
   *
   * @throws chesspath.domain.Refusal if the start is impossible or the board too large
   */
  DistanceMap distances(Setting setting, WrittenSquare from);
}
