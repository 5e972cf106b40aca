/** Exact shortest paths for any chess piece on any board. Start at {@code Router}. */
module chesspath.domain {
  requires static org.jspecify;

  exports chesspath.domain;
  exports chesspath.domain.notation;
  exports chesspath.domain.route;
}
