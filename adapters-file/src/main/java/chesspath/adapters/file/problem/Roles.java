package chesspath.adapters.file.problem;

import chesspath.domain.Chessman;
import chesspath.domain.NotationException;
import chesspath.domain.Piece;
import chesspath.domain.Square;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the roles of one problem file by their names. Any piece is the name of an enemy. */
final class Roles {
  private static final List<Role> FIXED =
      List.of(
          Role.OPEN,
          Role.WALL,
          Role.FROM,
          Role.TO,
          Role.VIA,
          Role.COLLECT,
          Role.NEAREST,
          Role.SPELT_ENEMY);
  private static final List<String> FEN_NAMES =
      List.of("king", "queen", "rook", "bishop", "knight", "pawn");

  /** No FEN has these, and no diagram uses them for anything else. */
  private static final String SPARE_LETTERS = "acdefghijlmstuvwyz";

  private static final Square ANYWHERE = new Square(0, 0);

  private final Map<String, Role> others = new HashMap<>();

  /** Whether this is a role that needs no piece notation. */
  static boolean isName(String name) {
    return fixed(name) != null || Piece.names().containsKey(name);
  }

  private static @Nullable Role fixed(String name) {
    for (Role role : FIXED) {
      if (role.name().equals(name) || role.countName().equals(name)) {
        return role;
      }
    }
    return null;
  }

  /** Throws {@link NotationException} if this is neither a role nor a piece. */
  Role named(String name) {
    Role role = fixed(name);
    if (role != null) {
      return role;
    }
    if (FEN_NAMES.contains(name)) {
      return new Role(
          name, Role.Kind.ENEMY, new Chessman(ANYWHERE, "kqrbnp".charAt(FEN_NAMES.indexOf(name))));
    }
    return others.computeIfAbsent(name, this::otherEnemy);
  }

  /** A piece with a name faces down, as Black's do. Notation says itself which way it goes. */
  private Role otherEnemy(String notation) {
    Piece piece = Piece.parse(notation);
    if (others.size() == SPARE_LETTERS.length()) {
      throw new NotationException(
          "there is a limit of "
              + SPARE_LETTERS.length()
              + " kinds of enemy besides those of chess");
    }
    return new Role(
        notation,
        Role.Kind.ENEMY,
        new Chessman(
            ANYWHERE,
            SPARE_LETTERS.charAt(others.size()),
            isName(notation) ? piece.turned() : piece));
  }

  /**
   * Whether the bare name stands for a square anywhere in a template. Any other is free for a
   * number outside a repeat.
   */
  static boolean isSquareAlone(String name) {
    return FEN_NAMES.contains(name) || name.equals(Role.FROM.name()) || name.equals(Role.TO.name());
  }
}
