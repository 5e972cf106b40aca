package chesspath.application.service.testgen;

import chesspath.application.port.CaseWriter;
import chesspath.application.port.Result;
import chesspath.domain.Board;
import chesspath.domain.Box;
import chesspath.domain.Piece;
import chesspath.domain.Square;
import chesspath.domain.route.Answer;
import chesspath.domain.route.DistanceMap;
import chesspath.domain.route.Router;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;

/**
 * The cases that tell a right program from one with a wrong constant, sign or comparison. Such a
 * program fails only where the answer changes: at short offsets, beside edges, and beside the lines
 * that a piece moves along. Each is a way to draw one, since a draw may break a promise.
 */
final class NearMisses {
  private static final int SHORT = 3;
  private static final int MEDIUM = 8;

  /** Edges change the answers only this near a corner, but for boards that are narrow all over. */
  private static final int CORNER_SIDE = 4;

  /** How far to either side of a line its change in the answer may lie. */
  private static final int BESIDE_A_LINE = 5;

  private static final int LONG_SIDE = 1 << 20;
  private static final int SMALL_CASES = 1500;

  private final CaseSampler sampler;
  private final TestMaker maker;
  private final Random random;

  NearMisses(CaseSampler sampler, TestMaker maker, Random random) {
    this.sampler = sampler;
    this.maker = maker;
    this.random = random;
  }

  /** So many cases at most: the telling ones of each kind first, and then all the others. */
  List<Supplier<CaseWriter.Case>> first(long most) {
    List<Supplier<CaseWriter.Case>> cases = new ArrayList<>(offsets(0, SHORT));
    List<List<Supplier<CaseWriter.Case>>> lists =
        List.of(besideEdges(), mediumOffsetsInTwoViews(), besideLines(), smallWithObstacles());
    for (int place = 0; cases.size() < most && place < SMALL_CASES; place++) {
      for (List<Supplier<CaseWriter.Case>> list : lists) {
        cases.addAll(list.subList(Math.min(place, list.size()), Math.min(place + 1, list.size())));
      }
    }
    cases.addAll(offsets(SHORT + 1, MEDIUM));
    cases.addAll(smallCoordinates());
    return cases.subList(0, (int) Math.min(most, cases.size()));
  }

  private List<Supplier<CaseWriter.Case>> offsets(int least, int most) {
    List<Supplier<CaseWriter.Case>> cases = new ArrayList<>();
    for (int dy = -most; dy <= most; dy++) {
      for (int dx = -most; dx <= most; dx++) {
        if (Math.max(Math.abs(dx), Math.abs(dy)) >= least) {
          addOffset(dx, dy, cases);
        }
      }
    }
    return cases;
  }

  /** Each offset stands for its eight mirror images, which take turns. */
  private List<Supplier<CaseWriter.Case>> mediumOffsetsInTwoViews() {
    List<Supplier<CaseWriter.Case>> cases = new ArrayList<>();
    for (int round = 0, view = 0; round < 2; round++, view += 3) {
      for (int longer = SHORT + 1; longer <= MEDIUM; longer++) {
        for (int shorter = 0; shorter <= longer; shorter++, view++) {
          int dx = (view & 1) == 0 ? longer : -longer;
          int dy = (view & 2) == 0 ? shorter : -shorter;
          addOffset((view & 4) == 0 ? dx : dy, (view & 4) == 0 ? dy : dx, cases);
        }
      }
    }
    return cases;
  }

  private void addOffset(int dx, int dy, List<Supplier<CaseWriter.Case>> cases) {
    Box largest = sampler.endsOn(sampler.boardOf(Math.abs(dx) + 3, Math.abs(dy) + 3));
    if (Math.abs(dx) < largest.width() && Math.abs(dy) < largest.height()) {
      cases.add(
          () ->
              atOffset(
                  sampler.boardOf(
                      Math.abs(dx) + 3 + random.nextInt(4), Math.abs(dy) + 3 + random.nextInt(4)),
                  dx,
                  dy));
    }
  }

  /** With small coordinates, where a wrong formula of them is the likeliest to hold by chance. */
  private CaseWriter.Case atOffset(Board board, int dx, int dy) {
    Square first = smallSquare(board, CORNER_SIDE);
    Box box = sampler.endsOn(board);
    Square from =
        new Square(
            start(first.x(), dx, box.minX(), box.maxX(), /* countsUp= */ true),
            start(first.y(), dy, box.minY(), box.maxY(), countsUpward()));
    Square to = new Square(from.x() + dx, from.y() + dy);
    CaseWriter.Case one = sampler.between(board, from, to);
    // Where the format fixes one end, the other must come to it.
    if (!one.to().equals(to) && one.from().equals(from)) {
      return onBoard(board, new Square(one.to().x() - dx, one.to().y() - dy), one.to());
    }
    return one.from().equals(from)
        ? one
        : onBoard(board, one.from(), new Square(one.from().x() + dx, one.from().y() + dy));
  }

  /**
   * Where a step starts if the smaller of its two coordinates, as they are written, is near the
   * given one.
   */
  private static int start(int small, int step, int least, int most, boolean countsUp) {
    int start = small - (countsUp ? Math.min(0, step) : Math.max(0, step));
    return Math.max(least - Math.min(0, step), Math.min(most - Math.max(0, step), start));
  }

  private boolean countsUpward() {
    return !sampler.usual.coordinates().countsFromTheTop();
  }

  /** A square that lies off the board is mirrored in the other end. */
  private CaseWriter.Case onBoard(Board board, Square from, Square to) {
    Box box = sampler.endsOn(board);
    return sampler.between(board, mirroredInto(box, from, to), mirroredInto(box, to, from));
  }

  private static Square mirroredInto(Box box, Square square, Square centre) {
    int x = box.contains(square.x(), centre.y()) ? square.x() : 2 * centre.x() - square.x();
    int y = box.contains(centre.x(), square.y()) ? square.y() : 2 * centre.y() - square.y();
    return new Square(
        Math.max(box.minX(), Math.min(box.maxX(), x)),
        Math.max(box.minY(), Math.min(box.maxY(), y)));
  }

  /** A square whose coordinates, as they are written, are small. */
  private Square smallSquare(Board board, int spread) {
    Square origin =
        board.isInfinite()
            ? new Square(0, 0)
            : new Square(0, countsUpward() ? 0 : board.height() - 1);
    Box near = Boards.around(origin, spread, sampler.endsOn(board));
    int upward = countsUpward() ? 1 : -1;
    return board.isInfinite()
        ? new Square(random.nextInt(spread + 1), upward * random.nextInt(spread + 1))
        : Boards.anySquare(near, random);
  }

  private List<Supplier<CaseWriter.Case>> smallCoordinates() {
    Board board = sampler.boardOf(MEDIUM + 2, MEDIUM + 2);
    return Collections.nCopies(
        SMALL_CASES,
        () ->
            sampler.between(board, smallSquare(board, MEDIUM + 1), smallSquare(board, MEDIUM + 1)));
  }

  /** A wrong test for a wall or an enemy shows only where one matters. */
  private List<Supplier<CaseWriter.Case>> smallWithObstacles() {
    return Collections.nCopies(
        sampler.variesWalls() || !sampler.limits.numbers().isEmpty() ? SMALL_CASES : 0,
        () ->
            sampler.draw(
                random.nextBoolean() ? Size.TINY : Size.SMALL,
                random.nextBoolean() ? Walls.SPARSE : sampler.anyWalls(),
                sampler.anyEnds()));
  }

  /**
   * The pairs near a corner that take more moves than they would without edges, on a roomy board
   * and then on narrow ones.
   */
  private List<Supplier<CaseWriter.Case>> besideEdges() {
    List<Supplier<CaseWriter.Case>> cases = new ArrayList<>();
    Set<Board> boards = new LinkedHashSet<>();
    for (int[] sides : new int[][] {{6, 7}, {4, 4}, {3, 4}, {4, 3}, {2, 5}, {5, 2}, {3, 3}}) {
      boards.add(sampler.boardOf(sides[0], sides[1]));
    }
    List<CaseWriter.Case> narrow = new ArrayList<>();
    for (Board board : boards) {
      List<CaseWriter.Case> found = board.isInfinite() ? List.of() : lengthenedByEdges(board);
      if (cases.isEmpty()) {
        found.forEach(one -> cases.add(() -> one));
      } else {
        narrow.addAll(found);
      }
    }
    Collections.shuffle(narrow, random);
    narrow.forEach(one -> cases.add(() -> one));
    return cases;
  }

  private List<CaseWriter.Case> lengthenedByEdges(Board board) {
    Box box = sampler.endsOn(board);
    Optional<Piece> piece =
        maker
            .answer(
                sampler.between(
                    board, new Square(box.minX(), box.minY()), new Square(box.maxX(), box.maxY())))
            .map(Result::piece);
    if (piece.isEmpty() || !sampler.limits.numbers().isEmpty()) {
      return List.of();
    }
    // Edges this far away are as good as none.
    int margin = 4 * MEDIUM;
    Router roomy = Router.of(piece.get(), Board.of(2 * margin + 1, 2 * margin + 1));
    DistanceMap free = roomy.distances(new Square(margin, margin));
    Router edged = Router.of(piece.get(), Board.of(board.width(), board.height()));
    Set<List<Square>> pairs = new LinkedHashSet<>();
    for (int corner = 0; corner < 4; corner++) {
      Box near =
          Boards.around(
              new Square(
                  corner % 2 == 0 ? box.minX() : box.maxX(), corner < 2 ? box.minY() : box.maxY()),
              CORNER_SIDE - 1,
              box);
      for (Square from : Boards.squaresOf(near)) {
        for (Square to : Boards.squaresOf(near)) {
          long without =
              free.movesTo(new Square(margin + to.x() - from.x(), margin + to.y() - from.y()))
                  .orElse(-1);
          Answer answer = without < 0 ? null : edged.solve(from, to);
          if (answer instanceof Answer.Unreachable
              || (answer instanceof Answer.Solved with && with.moves() != without)) {
            pairs.add(List.of(from, to));
          }
        }
      }
    }
    return pairs.stream()
        .map(pair -> sampler.between(board, pair.get(0), pair.get(1)))
        .filter(one -> pairs.contains(List.of(one.from(), one.to())))
        .toList();
  }

  /**
   * Far out along the diagonals, the axes and the knight's lines: each square of a short row across
   * the line.
   */
  private List<Supplier<CaseWriter.Case>> besideLines() {
    Board board =
        sampler.variesWalls() ? sampler.boardOf(1, 1) : sampler.boardOf(LONG_SIDE, LONG_SIDE);
    Box box = Boards.extent(board);
    int room =
        (int) Math.min(LONG_SIDE, Math.min(box.width(), box.height())) / 2 - 2 * BESIDE_A_LINE;
    List<Supplier<CaseWriter.Case>> cases = new ArrayList<>();
    if (room > MEDIUM && !maker.listsDetails()) {
      for (int[] line :
          new int[][] {
            {1, 1}, {-1, 1}, {0, 1}, {1, 0}, {1, 2}, {-2, 1}, {-1, -1}, {1, -1}, {0, -1}, {-1, 0},
            {2, -1}, {-1, -2}
          }) {
        for (int aside = -BESIDE_A_LINE; aside <= BESIDE_A_LINE; aside++) {
          int steps = MEDIUM + random.nextInt(room - MEDIUM);
          int dx = line[0] * steps + (line[1] == 0 ? 0 : aside);
          int dy = line[1] * steps + (line[1] == 0 ? aside : 0);
          cases.add(() -> atOffset(board, dx, dy));
        }
      }
    }
    return cases;
  }
}
