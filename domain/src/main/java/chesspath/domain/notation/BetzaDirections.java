package chesspath.domain.notation;

import chesspath.domain.NotationException;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The directions before one Betza atom, such as the {@code lfrb} of {@code lfrbB}. They are read
 * from the left as single letters and pairs, whose moves add up.
 */
final class BetzaDirections {
  private static final String STRAIGHT = "[fblrvs]";

  /** Programs split a doubled letter differently if a letter across it follows. */
  private static final String DIAGONAL =
      "[fb][lrh]|[lr][fbh]|(ff|bb)(?![lr])|(ll|rr)(?![fb])|(f(?!f)|b(?!b)|l(?!l)|r(?!r))|^[vs]$";

  private static final String OBLIQUE =
      "f[flrsh]?|b[blrsh]?|l[lfbvh]?|r[rfbvh]?|v(?![lrvsh])|s(?![fbvsh])|^h[lr]$";

  private BetzaDirections() {}

  /**
   * Whether the directions include a leap. Throws {@link NotationException} if programs disagree on
   * them.
   */
  static boolean select(String directions, int dx, int dy) {
    if (directions.isEmpty()) {
      return true;
    }
    if (dx == 0 || dy == 0) {
      return split(
              directions,
              STRAIGHT,
              "h is not defined on W, D, H and R; list the directions, as in fsW")
          .anyMatch(part -> heads(part.charAt(0), dx, dy));
    }
    if (Math.abs(dx) == Math.abs(dy)) {
      return split(
              directions,
              DIAGONAL,
              "programs disagree on this; write sides or corners, as in fF, frF or frblF")
          .anyMatch(part -> part.chars().allMatch(way -> way == 'h' || heads((char) way, dx, dy)));
    }
    return split(
            directions,
            OBLIQUE,
            "programs disagree on this; write directions or pairs, as in fN, fbN, fsN, fhN, frN or hlN")
        .anyMatch(part -> selectsOblique(part, dx, dy));
  }

  private static Stream<String> split(String directions, String part, String otherwise) {
    List<String> parts =
        Pattern.compile(part).matcher(directions).results().map(MatchResult::group).toList();
    if (!String.join("", parts).equals(directions)) {
      throw new NotationException(otherwise);
    }
    return parts.stream();
  }

  /** The first letter picks a half of the board; the last, the way that the long side points. */
  private static boolean selectsOblique(String part, int dx, int dy) {
    char last = part.charAt(part.length() - 1);
    boolean wide = Math.abs(dx) > Math.abs(dy);
    if (part.charAt(0) == 'h') {
      boolean bendsRight = wide != (dx * dy > 0);
      return bendsRight == (last == 'r');
    }
    return heads(part.charAt(0), dx, dy)
        && (last == 'h' || heads(last, wide ? dx : 0, wide ? 0 : dy));
  }

  private static boolean heads(char direction, int dx, int dy) {
    return switch (direction) {
      case 'f' -> dy > 0;
      case 'b' -> dy < 0;
      case 'l' -> dx < 0;
      case 'r' -> dx > 0;
      case 'v' -> dy != 0;
      default -> dx != 0;
    };
  }
}
