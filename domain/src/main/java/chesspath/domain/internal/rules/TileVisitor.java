package chesspath.domain.internal.rules;

/** Takes the lowest square of a tile of 8x8, and the bits of some squares: 8y + x for each. */
public interface TileVisitor {
  void visit(long corner, long bits);
}
