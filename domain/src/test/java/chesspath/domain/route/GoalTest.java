package chesspath.domain.route;

import static org.assertj.core.api.Assertions.assertThat;

import chesspath.domain.Board;
import chesspath.domain.Chessman;
import chesspath.domain.Piece;
import chesspath.domain.Position;
import chesspath.domain.Square;
import chesspath.domain.notation.Blanks;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GoalTest {
  private static final List<String> PIECES =
      List.of(
          "knight",
          "rook",
          "bishop",
          "queen",
          "king",
          "nN",
          "RD",
          "mRcB",
          "mNcK",
          "mfWcfFsW",
          "nDDF",
          "gold",
          "NN",
          "pawn",
          "pawn",
          "cannon",
          "gQW",
          "pR3pBF",
          "janggi-elephant+F",
          "slide(queen)",
          "slide(NN+R)",
          "wazir+times(2,knight)",
          "times(3,queen)",
          "times(9,knight)",
          "ferz+times(1,rook)+times(2,king)",
          "times(1,cannon)+slide(bishop)+fW");

  private static List<Square> shuffledSquares(int side, Random random) {
    List<Square> squares = new ArrayList<>();
    for (int i = 0; i < side * side; i++) {
      squares.add(new Square(i % side, i / side));
    }
    Collections.shuffle(squares, random);
    return squares;
  }

  private enum Kind {
    VIA,
    STARS,
    CAPTURES,
    CAPTURE_ALL,
    CHECK
  }

  private static Goal randomGoal(
      Random random, Supplier<Square> free, Square any, Set<Kind> kinds) {
    Goal end =
        random.nextInt(3) == 0
            ? Goal.nearest(List.of(any, free.get(), free.get()))
            : Goal.reach(any);
    boolean needsEnd =
        Collections.disjoint(kinds, Set.of(Kind.STARS, Kind.CAPTURE_ALL, Kind.CHECK));
    Supplier<List<Square>> some = () -> Stream.generate(free).limit(1 + random.nextInt(3)).toList();
    Goal goal = needsEnd || random.nextBoolean() ? end : Goal.EMPTY;
    for (Kind kind : kinds) {
      goal =
          switch (kind) {
            case VIA -> goal.via(some.get());
            case STARS -> goal.collecting(some.get());
            case CAPTURES -> goal.withCaptures();
            case CAPTURE_ALL -> goal.capturingAll();
            case CHECK -> goal.givingCheck();
          };
    }
    return goal;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "VIA",
        "STARS",
        "VIA STARS",
        "CAPTURES",
        "VIA CAPTURES",
        "STARS CAPTURES",
        "VIA STARS CAPTURES",
        "CAPTURE_ALL",
        "STARS CAPTURE_ALL",
        "VIA STARS CAPTURE_ALL",
        "CHECK",
        "VIA CHECK",
        "STARS CHECK",
        "CAPTURE_ALL CHECK",
        "VIA STARS CAPTURES CAPTURE_ALL CHECK"
      })
  void everyGoalAgreesWithANaiveSearch(String names) {
    Set<Kind> kinds = EnumSet.noneOf(Kind.class);
    Blanks.words(names).forEach(name -> kinds.add(Kind.valueOf(name)));
    boolean takesNothing = Set.of(Kind.VIA, Kind.STARS).containsAll(kinds);
    boolean asksPlainQueries = takesNothing && kinds.size() < 2;
    Random random = new Random(names.hashCode());
    int solved = 0;
    for (int trial = 0; trial < Samples.DEPTH * (asksPlainQueries ? 300 : 200); trial++) {
      // Past 32 x 32, plain queries are searched and not read from a table.
      int side = asksPlainQueries && trial % 4 == 0 ? 34 : 4 + random.nextInt(4);
      List<Square> squares = shuffledSquares(Math.min(side, 9), random);
      List<Chessman> men = new ArrayList<>(List.of(new Chessman(squares.get(0), 'k')));
      for (int i = 1, count = 1 + random.nextInt(6); i < count; i++) {
        men.add(new Chessman(squares.get(i), "pppnbrqKKP".charAt(random.nextInt(10))));
      }
      Board board =
          Board.of(side, side)
              .with(new Position(men, false))
              .withBlocked(squares.subList(6, 6 + random.nextInt(2)));
      int firstFree = takesNothing ? 6 : 0;
      Supplier<Square> free =
          () -> squares.get(firstFree + random.nextInt(squares.size() - firstFree));
      Goal goal = randomGoal(random, free, squares.get(random.nextInt(12)), kinds);
      solved +=
          verify(
              Piece.parse(PIECES.get(random.nextInt(PIECES.size()))),
              board,
              squares.get(8),
              goal,
              random.nextBoolean());
    }
    assertThat(solved).isGreaterThan((int) (10 * Samples.DEPTH));
  }

  /** So many stars and enemies that the moves from each square are kept. */
  @ParameterizedTest
  @ValueSource(strings = {"queen", "rook", "nN", "mRcB", "cannon", "slide(queen)"})
  void crowdedBoardsAgreeWithANaiveSearch(String piece) {
    Random random = new Random(piece.hashCode());
    int solved = 0;
    for (int trial = 0; trial < Samples.DEPTH * 12; trial++) {
      List<Square> squares = shuffledSquares(5, random);
      List<Chessman> men =
          squares.subList(0, 4).stream()
              .map(square -> new Chessman(square, "ppnb".charAt(random.nextInt(4))))
              .toList();
      Goal goal = Goal.collect(squares.subList(3, 7)).withCaptures();
      solved +=
          verify(
              Piece.parse(piece),
              Board.of(5, 5).with(new Position(men, false)),
              squares.get(8),
              goal,
              trial % 3 == 0);
    }
    assertThat(solved).isPositive();
  }

  /** So many stars that the search first allows only as many moves, and then more. */
  @ParameterizedTest
  @ValueSource(strings = {"queen", "rook", "cannon+W", "wazir+times(2,queen)"})
  void manyStarsAgreeWithANaiveSearch(String piece) {
    Random random = new Random(piece.hashCode());
    int solved = 0;
    for (int trial = 0; trial < Samples.DEPTH * 6; trial++) {
      List<Square> squares = shuffledSquares(5, random);
      Position men = new Position(List.of(new Chessman(squares.get(0), 'p')), false);
      Goal goal = Goal.collect(squares.subList(2, 9));
      solved +=
          verify(
              Piece.parse(piece),
              Board.of(5, 5).with(men),
              squares.get(1),
              trial % 2 == 0 ? goal : goal.endingOn(squares.get(9)),
              trial % 3 == 0);
    }
    assertThat(solved).isPositive();
  }

  /** So many enemies that the squares out of reach are sought first. */
  @ParameterizedTest
  @ValueSource(strings = {"knight", "rook", "king", "nN"})
  void manyEnemiesAgreeWithANaiveSearch(String piece) {
    Random random = new Random(piece.hashCode());
    int solved = 0;
    int trials = (int) (Samples.DEPTH * 40);
    for (int trial = 0; trial < trials; trial++) {
      List<Square> squares = shuffledSquares(6, random);
      List<Chessman> men =
          squares.subList(0, 8).stream()
              .map(square -> new Chessman(square, "ppppppnbr".charAt(random.nextInt(9))))
              .toList();
      Goal goal =
          trial % 4 == 0
              ? Goal.captureAll()
              : Goal.reach(squares.get(7 + trial % 2)).withCaptures();
      solved +=
          verify(
              Piece.parse(piece),
              Board.of(6, 6).with(new Position(men, false)),
              squares.get(9),
              goal,
              true);
    }
    assertThat(solved).isBetween(1, trials - 1);
  }

  /** Returns 1 if there is a route. */
  private static int verify(Piece piece, Board board, Square from, Goal goal, boolean safe) {
    Router router = Router.of(piece, board).safe(safe ? Safety.ALL : Safety.NONE);
    if (piece.isPawn() && from.y() == board.height() - 1) {
      assertThat(router.solve(from, goal)).isInstanceOf(Answer.Refused.class);
      return 0;
    }
    NaiveGoalSearch naive = new NaiveGoalSearch(piece, board, from, goal, safe);
    String query = piece + " " + board + board.position() + board.walls() + from + goal + safe;
    Answer answer = router.solve(from, goal, Detail.PATH, Detail.COUNT);
    List<List<Square>> routes = router.routes(from, goal).limit(200).toList();
    if (naive.moves < 0) {
      assertThat(answer).as(query).isEqualTo(new Answer.Unreachable());
      assertThat(routes).as(query).isEmpty();
      return 0;
    }
    Answer.Solved solved = (Answer.Solved) answer;
    assertThat(router.solve(from, goal))
        .as(query)
        .isEqualTo(
            new Answer.Solved(
                naive.moves,
                List.of(),
                Optional.empty(),
                solved.path().get((int) naive.moves),
                solved.promotion()));
    assertThat(solved.promotion().isPresent())
        .as(query)
        .isEqualTo(
            piece.isPawn()
                && solved.path().stream().anyMatch(square -> square.y() == board.height() - 1));
    assertThat(solved.pathCount()).as(query).contains(naive.count);
    assertThat(Set.copyOf(routes))
        .as(query)
        .hasSize(naive.count.min(BigInteger.valueOf(200)).intValue());
    for (List<Square> route : Stream.concat(routes.stream(), Stream.of(solved.path())).toList()) {
      assertThat(route).as(query).hasSize((int) naive.moves + 1).startsWith(from);
      Replay replay = router.mover(from).replay(from, goal);
      for (Square square : route.subList(1, route.size())) {
        assertThat(replay.objectionToEnding()).as(query).isPresent();
        assertThat(replay.moveTo(square)).as(query + route).isEmpty();
      }
      assertThat(replay.objectionToEnding()).as(query + route).isEmpty();
    }
    return 1;
  }

  private static String movesAndCount(Router router, String from, Goal goal) {
    Answer answer = router.solve(Square.parse(from), goal, Detail.COUNT);
    return answer instanceof Answer.Solved solved
        ? solved.moves() + " " + solved.pathCount().orElseThrow()
        : answer.toString();
  }

  private static Router safely(String fen) {
    return Router.ofStandingPiece(Board.parse(fen), Piece.KNIGHT).safe();
  }

  @Test
  void knownValues() {
    Board open = Board.of(8, 8);
    Goal corner = Goal.reach(Square.parse("h8"));
    assertThat(
            movesAndCount(
                Router.of(Piece.ROOK, open), "h8", Goal.collect(Square.parseAll("f8 g1 g7 g8 h7"))))
        .isEqualTo("5 1");
    assertThat(
            movesAndCount(
                Router.of(Piece.KNIGHT, open), "a1", Goal.collect(Square.parseAll("a2 b2"))))
        .isEqualTo("6 8");
    assertThat(movesAndCount(safely("8/8/8/8/3b4/8/8/1N6"), "b1", corner))
        .startsWith("Unreachable");
    assertThat(movesAndCount(safely("8/8/8/8/3b4/8/8/1N6"), "b1", corner.withCaptures()))
        .startsWith("7 ");
    assertThat(movesAndCount(safely("7k/8/7B/8/8/8/8/8"), "h6", Goal.giveCheck())).startsWith("2 ");
    assertThat(Router.of(Piece.KNIGHT, open).routes(Square.parse("a1"), corner)).hasSize(108);
  }

  @Test
  void aPinnedPieceCannotLeaveItsKing() {
    assertThat(movesAndCount(safely("4r3/8/8/8/8/8/4N3/4K3"), "e2", Goal.reach(Square.parse("g3"))))
        .startsWith("Unreachable");
  }

  @Test
  void routesComeLazilyAndOnHugeBoards() {
    Square origin = new Square(0, 0);
    assertThat(
            Router.of(Piece.KING, Board.infinite())
                .routes(origin, Goal.reach(new Square(500, 0)))
                .limit(3))
        .hasSize(3);
    assertThat(
            Router.of(Piece.ROOK, Board.infinite())
                .routes(origin, Goal.reach(new Square(500_000, 7))))
        .hasSize(2);
  }

  @Test
  void unclearAndOversizedGoalsAreRefused() {
    Router open = Router.of(Piece.KING, Board.of(9, 9));
    List<Square> everywhere =
        IntStream.range(0, 81).mapToObj(i -> new Square(i % 9, i / 9)).toList();
    assertThat(movesAndCount(open, "a1", Goal.captureAll())).contains("need a FEN board");
    assertThat(movesAndCount(open, "a1", Goal.collect(List.of()))).contains("needs a target");
    assertThat(movesAndCount(open, "a1", Goal.collect(everywhere))).contains("limit of 64");
    assertThat(movesAndCount(open, "a1", Goal.collect(everywhere.subList(0, 40))))
        .contains("positions");
    assertThat(movesAndCount(safely("p2/3/R2"), "a1", Goal.giveCheck())).contains("no enemy king");
    assertThat(movesAndCount(safely("p2/3/R2"), "a1", Goal.collect(Square.parseAll("a3"))))
        .contains("allow captures");
  }

  @ParameterizedTest
  @CsvSource({
    "a1 a3 c3, passes over a star",
    "a1 c1 c3, leaves the star on a2",
    "a1 a2 a3 c3, leaves the enemy on b2",
    "a1 a2 b2, ends on the wrong square"
  })
  void aReplayNamesWhatIsWrong(String route, String objection) {
    List<Square> squares = Square.parseAll(route);
    Goal goal = Goal.collect(Square.parseAll("a2")).capturingAll().endingOn(Square.parse("c3"));
    Replay replay =
        Router.of(Piece.ROOK, Board.parse("3/1p1/3"))
            .mover(squares.get(0))
            .replay(squares.get(0), goal);
    Optional<String> first =
        squares.stream().skip(1).flatMap(square -> replay.moveTo(square).stream()).findFirst();
    assertThat(first.or(replay::objectionToEnding).orElseThrow()).startsWith(objection);
  }

  @Test
  void aStarOnAWallIsUnreachableOnAnyBoard() {
    List<Square> walls = List.of(new Square(3, 3));
    Router router = Router.of(Piece.KNIGHT, Board.infinite().withBlocked(walls));
    assertThat(router.solve(new Square(0, 0), Goal.collect(walls)))
        .isEqualTo(new Answer.Unreachable());
  }

  @Test
  void aLeaperCollectsStarsThatAreFarApart() {
    Router router = Router.of(Piece.KING, Board.infinite());
    List<Square> stars = Square.parseAll("5000000,0 -1000000,7 2000000,-3");
    assertThat(router.solve(new Square(0, 0), Goal.collect(stars)))
        .isEqualTo(new Answer.Solved(7_000_000, List.of(), Optional.empty(), stars.get(0)));
    assertThat(router.solve(new Square(0, 0), Goal.collect(stars), Detail.COUNT))
        .isInstanceOf(Answer.Refused.class);
  }
}
