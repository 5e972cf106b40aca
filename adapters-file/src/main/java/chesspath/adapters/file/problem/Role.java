package chesspath.adapters.file.problem;

import static java.util.Objects.requireNonNull;

import chesspath.application.port.RecordField;
import chesspath.domain.Chessman;
import org.jspecify.annotations.Nullable;

/**
 * What a square of an input is to its case. A legend gives each sign one, and each placeholder for
 * squares has one.
 *
 * @param enemy one such enemy, on any square; null for other roles, and where the input spells the
 *     piece
 */
record Role(String name, Kind kind, @Nullable Chessman enemy) {
  enum Kind {
    OPEN,
    WALL,
    FROM,
    TO,
    GOAL,
    ENEMY
  }

  static final Role OPEN = new Role("open", Kind.OPEN, null);
  static final Role WALL = new Role("wall", Kind.WALL, null);
  static final Role FROM = new Role("from", Kind.FROM, null);
  static final Role TO = new Role("to", Kind.TO, null);
  static final Role VIA = new Role("via", Kind.GOAL, null);
  static final Role COLLECT = new Role("collect", Kind.GOAL, null);
  static final Role NEAREST = new Role("nearest", Kind.GOAL, null);
  static final Role SPELT_ENEMY = new Role("enemy", Kind.ENEMY, null);

  boolean isEnd() {
    return kind == Kind.FROM || kind == Kind.TO;
  }

  boolean isOfBoard() {
    return !isEnd() && kind != Kind.GOAL;
  }

  /** The field of a record that a role of {@link Kind#GOAL} stands for. */
  RecordField field() {
    return requireNonNull(RecordField.named(name));
  }

  /** The name under {@code limits} for how many squares have it. */
  String countName() {
    return kind == Kind.WALL ? "walls" : name;
  }

  /** Whether its bare name under {@code limits} is about both coordinates, and not the count. */
  boolean namesCoordinates() {
    return isEnd() || kind == Kind.WALL;
  }

  // Written out because the generated ones add tens of milliseconds to start-up.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Role role && name.equals(role.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }
}
