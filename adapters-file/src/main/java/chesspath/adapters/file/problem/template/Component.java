package chesspath.adapters.file.problem.template;

import chesspath.domain.Square;
import chesspath.domain.notation.Coordinates;
import chesspath.domain.notation.SquareNames;

/** A square, or its first or second number. Under letters those are its file and its rank. */
public enum Component {
  WHOLE(""),
  FIRST(".1"),
  SECOND(".2");

  /** What a placeholder's name ends in. */
  public final String suffix;

  Component(String suffix) {
    this.suffix = suffix;
  }

  public static Component of(String placeholder) {
    return placeholder.endsWith(FIRST.suffix)
        ? FIRST
        : placeholder.endsWith(SECOND.suffix) ? SECOND : WHOLE;
  }

  /** A placeholder's name without this suffix. */
  public String stem(String placeholder) {
    return placeholder.substring(0, placeholder.length() - suffix.length());
  }

  public Component other() {
    return this == FIRST ? SECOND : FIRST;
  }

  /** Its value in an expression. Under letters, file a is 1; a whole square is its index. */
  public long number(Square square, SquareNames names) {
    int base = names.coordinates() == Coordinates.USUAL ? 1 : 0;
    return this == WHOLE
        ? names.index(square)
        : (this == FIRST ? names.first(square) : names.second(square)) + base;
  }
}
