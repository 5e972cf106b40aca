package chesspath.domain.route;

import chesspath.domain.Square;

/** What a route must achieve. */
public record Goal(Square target) {
  /** To stand on a square, by capture if an enemy is there. */
  public static Goal reach(Square target) {
    return new Goal(target);
  }
}
