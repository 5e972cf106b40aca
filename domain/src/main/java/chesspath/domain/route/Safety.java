package chesspath.domain.route;

/** Which of the squares that enemies attack a mover keeps off. */
public enum Safety {
  NONE,

  /** All but an empty target. */
  ON_THE_WAY,

  ALL
}
