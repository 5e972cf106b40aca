package chesspath.application.service.testgen;

import static java.util.Objects.requireNonNull;

import chesspath.application.port.CaseLimits;
import chesspath.application.port.CaseWriter;
import chesspath.application.port.UsageException;
import chesspath.application.service.answer.Placer;
import chesspath.domain.Board;
import chesspath.domain.Box;
import chesspath.domain.Square;
import chesspath.domain.notation.Coordinates;
import chesspath.domain.notation.SquareNames;
import chesspath.domain.route.DistanceMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** Draws cases of a wanted kind, varying all that the format can write. */
final class CaseSampler {
  private static final int NEARBY = 8;

  /** Up to here a target can be chosen by its distance. */
  private static final int SEARCHED_AREA = 1 << 22;

  /** The kinds of start and target. */
  enum Ends {
    ANY,
    NEAR,
    SAME,
    OPPOSITE_CORNERS,
    BESIDE_A_CORNER,
    FARTHEST,
    UNREACHABLE
  }

  final CaseLimits limits;

  /** The board of the options, and how to write its squares. */
  final SquareNames usual;

  private final TestMaker maker;
  private final CaseWriter writer;
  private final Random random;
  private final Obstacles obstacles;
  private final boolean variesSize;
  private final boolean variesWalls;

  CaseSampler(TestMaker maker, boolean boardWasChosen, Random random) {
    this.maker = maker;
    this.random = random;
    writer = maker.writer();
    limits = writer.limits();
    obstacles = new Obstacles(limits, random);
    usual = maker.routers.standard().names();
    if (usual.coordinates() == Coordinates.UNSTATED && !usual.isLettered()) {
      throw new UsageException("squares on this board are ambiguous" + new Placer(usual).advice());
    }
    variesSize = limits.sizes() != null && !boardWasChosen;
    variesWalls =
        (limits.walls().most() > 0 || limits.enemies().most() > 0)
            && !(boardWasChosen && usual.board().hasWalls());
  }

  boolean variesSize() {
    return variesSize;
  }

  boolean variesWalls() {
    return variesWalls;
  }

  /** Mostly small, where bugs are as likely and easier to see. */
  CaseWriter.Case any() {
    Size size =
        pick(
            Size.TINY,
            Size.TINY,
            Size.SMALL,
            Size.SMALL,
            Size.SMALL,
            Size.NARROW_WIDE,
            Size.NARROW_TALL,
            Size.MEDIUM);
    return draw(random.nextInt(50) == 0 ? Size.LARGE : size, anyWalls(), anyEnds());
  }

  Walls anyWalls() {
    return pick(
        Walls.NONE,
        Walls.SPARSE,
        Walls.SPARSE,
        Walls.SPARSE,
        Walls.DENSE,
        Walls.DENSE,
        Walls.MAZE,
        Walls.SERPENTINE,
        Walls.AROUND_THE_TARGET);
  }

  Ends anyEnds() {
    // On one board, the farthest pair is an edge case already.
    Ends far = variesSize || variesWalls ? Ends.FARTHEST : Ends.ANY;
    return random.nextInt(40) == 0
        ? Ends.SAME
        : pick(
            Ends.ANY,
            Ends.ANY,
            Ends.ANY,
            Ends.ANY,
            Ends.NEAR,
            Ends.NEAR,
            Ends.BESIDE_A_CORNER,
            far);
  }

  CaseWriter.Case draw(Size size, Walls walls, Ends ends) {
    Board board = variesSize ? size.draw(requireNonNull(limits.sizes()), random) : usual.board();
    CaseWriter.Case bare =
        withEnds(
            new CaseWriter.Case(
                new SquareNames(board, usual.coordinates()),
                new Square(0, 0),
                new Square(0, 0),
                numbers(size)),
            ends);
    CaseWriter.Case walled =
        variesWalls ? withObstacles(bare, limits.walls().most() > 0 ? walls : Walls.NONE) : bare;
    return ends == Ends.FARTHEST || ends == Ends.UNREACHABLE
        ? byDistance(walled, ends == Ends.FARTHEST)
        : walled;
  }

  private CaseWriter.Case withObstacles(CaseWriter.Case bare, Walls walls) {
    return bare.on(obstacles.draw(bare, walls, writer.wallArea(bare)));
  }

  /** A case between given squares, with only the walls that it must have. */
  CaseWriter.Case between(Square from, Square to) {
    return between(usual.board(), from, to);
  }

  CaseWriter.Case between(Board board, Square from, Square to) {
    CaseWriter.Case bare =
        writer.fit(
            new CaseWriter.Case(
                new SquareNames(board, usual.coordinates()), from, to, numbers(Size.SMALL)));
    return variesWalls ? withObstacles(bare, Walls.NONE) : bare;
  }

  /** The squares that an end may be on. */
  Box endsOn(Board board) {
    Box all = Boards.extent(board);
    boolean hasRim =
        limits.promises().contains(CaseLimits.Promise.OUTER_WALL)
            && Math.min(all.width(), all.height()) > 2;
    return hasRim ? all.grown(-1, all) : all;
  }

  /**
   * An open board with sides as near these as the limits allow, or else the one board that there
   * is.
   */
  Board boardOf(int width, int height) {
    CaseLimits.Sizes sizes = limits.sizes();
    if (sizes == null || !variesSize) {
      return usual.board();
    }
    int files = (int) sizes.width().clamp(sizes.square() ? Math.max(width, height) : width);
    return Board.of(
        files,
        sizes.square()
            ? files
            : (int) sizes.height().clamp(Math.min(height, sizes.mostArea() / files)));
  }

  /** Another case on the same board, with the same numbers. */
  CaseWriter.Case beside(CaseWriter.Case first) {
    CaseWriter.Case next =
        withEnds(first, pick(Ends.ANY, Ends.ANY, Ends.NEAR, Ends.BESIDE_A_CORNER));
    return next.board().isWall(next.to().x(), next.to().y())
        ? next.between(next.from(), first.to())
        : next;
  }

  private CaseWriter.Case withEnds(CaseWriter.Case one, Ends ends) {
    Box box = endsOn(one.board());
    boolean left = random.nextBoolean();
    boolean low = random.nextBoolean();
    Square corner = new Square(left ? box.minX() : box.maxX(), low ? box.minY() : box.maxY());
    Square from =
        ends == Ends.OPPOSITE_CORNERS || ends == Ends.BESIDE_A_CORNER
            ? corner
            : Boards.anySquare(box, random);
    Square to =
        switch (ends) {
          case SAME -> from;
          case NEAR ->
              near(from, box.hasAtMost(SEARCHED_AREA) ? NEARBY : 1 << random.nextInt(12), box);
          case BESIDE_A_CORNER -> near(from, 3, box);
          case OPPOSITE_CORNERS ->
              new Square(left ? box.maxX() : box.minX(), low ? box.maxY() : box.minY());
          default -> Boards.anySquare(box, random);
        };
    boolean swapped = random.nextBoolean();
    CaseWriter.Case fitted = writer.fit(one.between(swapped ? to : from, swapped ? from : to));
    if (ends == Ends.NEAR || ends == Ends.SAME) {
      // Where the format fixes one end, the other must come to it.
      int radius = ends == Ends.SAME ? 0 : 1 << random.nextInt(5);
      boolean startMoved = !fitted.from().equals(swapped ? to : from);
      boolean targetMoved = !fitted.to().equals(swapped ? from : to);
      if (startMoved != targetMoved) {
        Square fixed = startMoved ? fitted.from() : fitted.to();
        return writer.fit(one.between(near(fixed, radius, box), near(fixed, radius, box)));
      }
    }
    return fitted;
  }

  /** The case with its target moved to the farthest square, or to one that cannot be reached. */
  CaseWriter.Case byDistance(CaseWriter.Case one, boolean farthest) {
    Optional<DistanceMap> map =
        Box.of(one.board()).hasAtMost(SEARCHED_AREA) ? maker.distances(one) : Optional.empty();
    int wanted = farthest && map.isPresent() ? map.get().farthest() : DistanceMap.UNREACHABLE;
    for (int y = 0; map.isPresent() && y < one.board().height(); y++) {
      int[] rank = map.get().rank(y);
      for (int x = 0; x < rank.length; x++) {
        Square target = new Square(x, y);
        if (rank[x] == wanted && !(variesWalls && one.board().manAt(target).isPresent())) {
          return writer.fit(one.between(one.from(), target));
        }
      }
    }
    return one;
  }

  /** Small as a rule, since a leap or a range that outgrows the board tests little. */
  private Map<String, Long> numbers(Size size) {
    Map<String, Long> numbers = new HashMap<>();
    limits
        .numbers()
        .forEach(
            (name, range) -> {
              double all = (double) range.most() - range.least();
              double spread =
                  size == Size.LEAST
                      ? 0
                      : pick(2.0, 3.0, 5.0, 10.0, 30.0, Math.pow(all + 1, random.nextDouble()));
              boolean greatest =
                  size != Size.LEAST && random.nextInt(size == Size.GREATEST ? 4 : 30) == 0;
              numbers.put(
                  name,
                  greatest
                      ? range.most()
                      : range.clamp(range.least() + (long) (spread * random.nextDouble())));
            });
    return numbers;
  }

  private Square near(Square square, int radius, Box box) {
    return Boards.anySquare(Boards.around(square, radius, box), random);
  }

  @SafeVarargs
  private <T> T pick(T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
