package chesspath.domain.route;

/** Which of the squares that enemies attack a mover keeps off. */
public enum Safety {
  NONE,

  /** All but the last of its route. */
  ON_THE_WAY,

  ALL
}
