package chesspath.domain.route;

/** What an answer can hold besides the number of moves. */
public enum Detail {
  /** One shortest path. The same query always gets the same one. */
  PATH,
  /** The exact number of shortest paths. Two differ when their squares do. */
  COUNT
}
