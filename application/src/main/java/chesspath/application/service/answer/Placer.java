package chesspath.application.service.answer;

import static java.util.Objects.requireNonNullElse;

import chesspath.application.port.Query;
import chesspath.application.port.QuerySink;
import chesspath.application.port.WrittenGoal;
import chesspath.domain.Board;
import chesspath.domain.NotationException;
import chesspath.domain.PackedSquare;
import chesspath.domain.Square;
import chesspath.domain.notation.Coordinates;
import chesspath.domain.notation.SquareNames;
import chesspath.domain.notation.WrittenSquare;
import chesspath.domain.route.Goal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds written squares on a board, with advice where other coordinates may have been meant. */
public record Placer(SquareNames names) {
  /** Throws {@link NotationException} if the square is not on the board. */
  public Square place(WrittenSquare square) {
    try {
      return names.place(square);
    } catch (NotationException bad) {
      if (square instanceof WrittenSquare.Index && names.coordinates() != Coordinates.INDEX) {
        throw new NotationException(bad.reason() + "; one number needs --coordinates index");
      }
      throw square instanceof WrittenSquare.Pair
          ? new NotationException(bad.reason() + advice())
          : bad;
    }
  }

  /** As {@link #place(WrittenSquare)}, for the packed squares of {@link QuerySink}. */
  long place(long written, boolean fixed) {
    int first = PackedSquare.x(written);
    int second = PackedSquare.y(written);
    long square = fixed ? written : names.locate(first, second);
    if ((fixed || names.readsPairs())
        && names.board().contains(PackedSquare.x(square), PackedSquare.y(square))) {
      return square;
    }
    return PackedSquare.of(
        place(
            fixed
                ? new WrittenSquare.Fixed(new Square(first, second))
                : new WrittenSquare.Pair(first, second)));
  }

  /** The board with more walls. */
  Board withWalls(List<WrittenSquare> blocked) {
    return names.board().withBlocked(placeAll(blocked, "the blocked square "));
  }

  Goal place(WrittenGoal goal, WrittenSquare to) {
    return new Goal(
        to.equals(Query.NO_TARGET) && goal.standsAlone()
            ? Optional.empty()
            : Optional.of(place(to)),
        placeAll(requireNonNullElse(goal.via(), List.of()), "the via square "),
        placeAll(requireNonNullElse(goal.collect(), List.of()), "the star "),
        requireNonNullElse(goal.captures(), false),
        requireNonNullElse(goal.captureAll(), false),
        requireNonNullElse(goal.giveCheck(), false));
  }

  private List<Square> placeAll(List<WrittenSquare> written, String what) {
    List<Square> squares = new ArrayList<>();
    try {
      for (WrittenSquare square : written) {
        squares.add(place(square));
      }
    } catch (NotationException bad) {
      throw new NotationException(what + bad.reason());
    }
    return squares;
  }

  /** What to add to a message about two numbers. */
  public String advice() {
    if (names.coordinates() == Coordinates.UNSTATED) {
      return "; add --coordinates screen for Moving AI's numbers, or --coordinates xy to count from the bottom";
    }
    return names.coordinates().wereChosen() || names.board().isInfinite()
        ? ""
        : "; numbers are "
            + names.coordinates().meaning()
            + ", unless --coordinates says otherwise";
  }
}
