package chesspath.adapters.file.picture;

import static java.util.stream.Collectors.joining;

import chesspath.application.port.RecordField;
import chesspath.application.port.Result;
import chesspath.domain.Messages;
import chesspath.domain.Square;
import chesspath.domain.route.DistanceMap;
import chesspath.domain.route.Nearest;
import chesspath.domain.route.Objective;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;

/** A query in words. */
public final class Captions {
  static final int MOST_NAMED_SQUARES = 6;
  private static final int MOST_LISTED_COUNTS = 16;

  private Captions() {}

  /** A result that was not rejected, with its number of moves. */
  public static String headline(Result route) {
    return query(route)
        + ": "
        + (route.moves() < 0 ? "unreachable" : Messages.count(route.moves(), "move"))
        + (route.goal().has(Nearest.class) && route.moves() >= 0
            ? ", to " + route.names().name(route.to())
            : "")
        + route.promotion().map(piece -> ", promoting to a " + piece.name()).orElse("");
  }

  static String query(Result route) {
    StringBuilder caption =
        new StringBuilder(route.piece().name() + " from " + route.names().name(route.from()));
    route
        .goal()
        .target()
        .ifPresent(target -> caption.append(" to ").append(route.names().name(target)));
    for (RecordField field : RecordField.OF_GOALS) {
      field
          .in(route.goal())
          .map(Objective::squares)
          .ifPresent(
              squares -> {
                int count = Set.copyOf(squares).size();
                caption.append(
                    field
                        .goalPart()
                        .caption()
                        .replace("{squares}", named(squares, route))
                        .replace("{count}", Messages.number(count))
                        .replace("{s}", count == 1 ? "" : "s"));
              });
    }
    return caption.toString();
  }

  /** How many squares a map reaches, and which are the farthest. */
  public static String summary(DistanceMap map) {
    long[] byMoves = map.byMoves();
    long farthest = byMoves[map.farthest()];
    String names =
        map.farthestSquares()
            .limit(MOST_NAMED_SQUARES)
            .map(map.mover().names()::name)
            .collect(joining(" "));
    return Messages.count(LongStream.of(byMoves).sum(), "square")
        + " reachable; farthest, at "
        + Messages.count(map.farthest(), "move")
        + ": "
        + names
        + (farthest > MOST_NAMED_SQUARES
            ? " and " + Messages.number(farthest - MOST_NAMED_SQUARES) + " more"
            : "")
        + (byMoves.length > MOST_LISTED_COUNTS
            ? ""
            : LongStream.of(byMoves)
                .mapToObj(String::valueOf)
                .collect(joining(" ", "; by moves: ", "")));
  }

  /** The task in one sentence for a pupil. */
  public static String task(Result route) {
    return new TaskSentence(route, Wording.usual()).text();
  }

  private static String named(List<Square> squares, Result route) {
    return squares.size() > MOST_NAMED_SQUARES
        ? Messages.number(squares.size()) + " marked squares"
        : squares.stream().map(route.names()::name).collect(joining(" "));
  }
}
