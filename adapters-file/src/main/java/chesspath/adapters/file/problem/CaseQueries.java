package chesspath.adapters.file.problem;

import static java.util.Objects.requireNonNullElse;

import chesspath.application.port.BadInput;
import chesspath.application.port.FollowUp;
import chesspath.application.port.Origin;
import chesspath.application.port.Overrides;
import chesspath.application.port.Query;
import chesspath.application.usecase.Setting;
import chesspath.domain.Board;
import chesspath.domain.Chessman;
import chesspath.domain.Messages;
import chesspath.domain.NotationException;
import chesspath.domain.Square;
import chesspath.domain.notation.SquareNames;
import chesspath.domain.notation.WrittenSquare;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes the queries of each case of one input. One that is impossible is rejected, and the others
 * go on.
 */
final class CaseQueries {
  private static final Overrides ONE_SQUARE = Overrides.ofBoard(Board.of(1, 1));
  private static final WrittenSquare CORNER = new WrittenSquare.Fixed(new Square(0, 0));

  /** What the queries of one case share. */
  private record Whole(long number, boolean isLast, FollowUp followUp) {}

  private final ProblemFile problem;
  private final Setting rules;
  private final boolean piecesVary;
  private final List<String> pieceNumbers;

  // Queries in a row tend to share these, and the same objects are the quickest to compare.
  private @Nullable CaseValues lastSource;
  private Overrides lastBoardAndGoal = Overrides.NONE;
  private List<Long> lastPieceNumbers = List.of();
  private List<Overrides> lastOverrides = List.of();

  CaseQueries(ProblemFile problem) {
    this.problem = problem;
    rules = Setting.standard().with(problem.rules());
    piecesVary = problem.pieces().vary();
    pieceNumbers = problem.pieces().numbers();
  }

  List<Query> of(Reading in, long number, boolean isLast) throws BadInput {
    CaseValues values = in.values();
    List<Query> queries = new ArrayList<>(1);
    Whole whole = new Whole(number, isLast, problem.output().followUp(queries));
    List<CaseValues> members = new ArrayList<>(1);
    values.addInnermostTo(members);
    int pieces = problem.pieces().notations().size();
    int count = members.size() * pieces;
    for (CaseValues member : members) {
      try {
        List<Overrides> each = overrides(in.into(member));
        Board board = requireNonNullElse(each.get(0).board(), problem.board());
        WrittenSquare from = start(member, board);
        if (problem.output().isTable()) {
          return toEverySquare(whole, member, from, each.get(0), board);
        }
        WrittenSquare to = target(member, from, each.get(0), board);
        for (Overrides overrides : each) {
          queries.add(new Query(origin(whole, member, queries.size(), count), from, to, overrides));
        }
      } catch (NotationException impossible) {
        for (int piece = 0; piece < pieces; piece++) {
          queries.add(
              Query.rejected(origin(whole, member, queries.size(), count), impossible.reason()));
        }
      }
    }
    return count > 0 ? queries : List.of(standIn(in, origin(whole, values, 0, 0)));
  }

  private Origin origin(Whole whole, CaseValues values, int place, int count) {
    return new Origin(
        values.line,
        null,
        null,
        List.of(),
        List.of(),
        new Origin.InputCase(
            whole.number,
            whole.isLast,
            values.numbers(),
            place,
            count,
            problem.input().hasGroup(),
            problem.output().calculates(place, count) ? whole.followUp : null));
  }

  /**
   * A case with no queries has an output all the same, which may repeat an end that it has read.
   */
  private Query standIn(Reading in, Origin origin) throws BadInput {
    WrittenSquare from = in.values().end(Role.FROM);
    WrittenSquare end = from != null ? from : in.values().end(Role.TO);
    try {
      return end == null
          ? new Query(origin, CORNER, CORNER, ONE_SQUARE)
          : new Query(origin, end, end, boardAndGoal(in).withoutGoal());
    } catch (NotationException impossible) {
      return Query.rejected(origin, impossible.reason());
    }
  }

  /** One for each piece. */
  private List<Overrides> overrides(Reading in) throws BadInput {
    CaseValues values = in.values();
    String fault = values.fault();
    if (fault != null) {
      throw new NotationException(fault);
    }
    if (values.sourceOfBoardAndGoal() != lastSource) {
      Overrides read = boardAndGoal(in);
      lastSource = values.sourceOfBoardAndGoal();
      if (!read.equals(lastBoardAndGoal)) {
        lastBoardAndGoal = read;
        lastOverrides = List.of();
      }
    }
    List<Long> numbers =
        pieceNumbers.isEmpty() ? List.of() : pieceNumbers.stream().map(values::number).toList();
    if (lastOverrides.isEmpty() || !numbers.equals(lastPieceNumbers)) {
      lastOverrides =
          piecesVary
              ? problem.pieces().of(values::number).stream().map(lastBoardAndGoal::with).toList()
              : List.of(lastBoardAndGoal);
      lastPieceNumbers = numbers;
    }
    return lastOverrides;
  }

  private Overrides boardAndGoal(Reading in) throws BadInput {
    Overrides all =
        problem.input().givesBoards()
            ? Overrides.ofBoard(CaseBoard.of(in.values(), problem))
            : Overrides.NONE;
    long enemies = 0;
    for (Role role : problem.input().listed()) {
      List<WrittenSquare> squares = in.values().squares(role);
      in.limited(role.countName(), squares.size());
      enemies += role.kind() == Role.Kind.ENEMY ? squares.size() : 0;
      all = role.kind() == Role.Kind.GOAL ? all.with(role.field(), squares) : all;
    }
    Board board = requireNonNullElse(all.board(), problem.board());
    in.limited("area", (long) board.width() * board.height());
    in.limited("enemies", enemies);
    return all;
  }

  private WrittenSquare start(CaseValues values, Board board) {
    WrittenSquare from = end(Role.FROM, values, board);
    if (!problem.input().enemies().isEmpty()
        && board
            .manAt(new SquareNames(board, problem.coordinates()).place(from))
            .filter(Chessman::isBlack)
            .isPresent()) {
      throw new NotationException(
          "an enemy stands on the start, " + Messages.quote(from.toString()));
    }
    return from;
  }

  private WrittenSquare target(CaseValues values, WrittenSquare from, Overrides read, Board board) {
    if (problem.ends().isFromTheStart()) {
      return from;
    }
    if (problem.hasTarget()) {
      return end(Role.TO, values, board);
    }
    if (problem.input().listed().contains(Role.NEAREST) && values.squares(Role.NEAREST).isEmpty()) {
      throw new NotationException("the case has no square for 'nearest'");
    }
    // With no stars to collect, a route is over at once.
    return rules.with(read).needsTarget() ? from : Query.NO_TARGET;
  }

  private WrittenSquare end(Role end, CaseValues values, Board board) {
    WrittenSquare read = values.end(end);
    WrittenSquare square = read != null ? read : problem.ends().fixed(end, board);
    if (square == null) {
      int sign = problem.input().legend().signsOf(end)[0];
      boolean isSecond =
          end.equals(Role.TO) && problem.input().legend().rolesOf(sign).contains(Role.FROM);
      throw new NotationException(
          "the grid has no " + (isSecond ? "second '" : "'") + Character.toString(sign) + "'");
    }
    return square;
  }

  /**
   * A start that is impossible is found here, so that it makes one rejection and not one a square.
   */
  private List<Query> toEverySquare(
      Whole known, CaseValues values, WrittenSquare from, Overrides overrides, Board board) {
    SquareNames names = new SquareNames(board, problem.coordinates());
    Square start = names.place(from);
    if (board.isWall(start.x(), start.y())) {
      throw new NotationException("the start, '" + names.name(start) + "', is a wall");
    }
    Board.checkDrawable(board.width(), board.height());
    return new AbstractList<>() {
      private final Whole whole =
          new Whole(known.number, known.isLast, problem.output().followUp(this));

      @Override
      public Query get(int place) {
        Square to = new Square(place % board.width(), board.height() - 1 - place / board.width());
        return new Query(
            origin(whole, values, place, size()), from, new WrittenSquare.Fixed(to), overrides);
      }

      @Override
      public int size() {
        return board.width() * board.height();
      }
    };
  }
}
