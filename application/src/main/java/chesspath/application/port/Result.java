package chesspath.application.port;

import chesspath.domain.Board;
import chesspath.domain.Piece;
import chesspath.domain.Square;
import chesspath.domain.notation.SquareNames;
import chesspath.domain.route.Goal;
import chesspath.domain.route.Mover;
import chesspath.domain.route.Nearest;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One record with its answer. A {@link ResultEncoder} may not keep the one that it is shown, since
 * the same object shows the next record. Any other may be kept. A rejected record has only an
 * index, a line, an id, its other columns, its fields as written, a file, a status and an error.
 */
public interface Result {
  /** What became of a record. */
  enum Status {
    SOLVED,
    UNREACHABLE,
    REJECTED;

    private final String label = name().toLowerCase(Locale.ROOT);

    /** As reports write it. */
    public String label() {
      return label;
    }
  }

  /** The place in the report, from 0. */
  long index();

  long line();

  @Nullable String id();

  /** The record's own words for its task. */
  @Nullable String task();

  /** The record's other columns, if they are to be kept. */
  List<Origin.Column> extra();

  /**
   * For a rejected record, its fields but the id as they were written, so that it can be tried
   * again.
   */
  List<Origin.Column> written();

  /** Its case, if its format tells of any. */
  Origin.@Nullable InputCase ofCase();

  /** The input's name, when there are several or a folder. */
  @Nullable String file();

  Status status();

  /** Why the record was rejected; else empty. */
  String error();

  /** The piece that moves, and the board as it meets it. */
  Mover mover();

  Square from();

  /**
   * The target. For a goal without one it is where the route ends, or the start if there is no
   * route.
   */
  Square to();

  /** What was asked for. */
  Goal goal();

  /** The fewest moves, or -1. */
  long moves();

  /** One shortest path if one was asked for and there is one; else empty. */
  List<Square> path();

  /** The number of shortest paths if it was asked for and there are any. */
  @Nullable BigInteger pathCount();

  Inquiry inquiry();

  /** What the format's {@link FollowUp} worked out, by name. */
  Map<String, String> values();

  /** What a pawn becomes on the route. */
  Optional<Piece> promotion();

  /** The target that was given, or else the nearest of several if there is a route. */
  default Optional<Square> target() {
    return goal().has(Nearest.class) && moves() >= 0 ? Optional.of(to()) : goal().target();
  }

  /** Why a path or a count that was only wished for is left out. */
  List<String> omitted();

  default Piece piece() {
    return mover().piece();
  }

  default Board board() {
    return mover().board();
  }

  /** How to write the squares. */
  default SquareNames names() {
    return mover().names();
  }
}
