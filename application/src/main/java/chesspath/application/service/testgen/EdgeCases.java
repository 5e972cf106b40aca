package chesspath.application.service.testgen;

import static java.util.Objects.requireNonNull;

import chesspath.application.port.CaseWriter;
import chesspath.domain.Box;
import chesspath.domain.Square;
import chesspath.domain.route.Diameter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/**
 * The cases that every test set has. Each is a way to draw one, since a draw may break a promise.
 */
final class EdgeCases {
  /** How many squares to search for the farthest pair of each drawn board, and of the only one. */
  private static final long SEARCHED_ON_EACH = 1 << 21;

  private static final long SEARCHED_ON_THE_ONLY = 1 << 26;

  private final CaseSampler sampler;
  private final TestMaker maker;

  EdgeCases(CaseSampler sampler, TestMaker maker) {
    this.sampler = sampler;
    this.maker = maker;
  }

  /** Those on small boards, or on the one board that there is. */
  List<Supplier<CaseWriter.Case>> small() {
    List<Supplier<CaseWriter.Case>> cases =
        new ArrayList<>(sampler.variesSize() ? List.of() : ofOneBoard());
    for (Size size :
        sampler.variesSize()
            ? List.of(Size.LEAST, Size.TINY, Size.NARROW_WIDE, Size.NARROW_TALL)
            : List.<Size>of()) {
      for (CaseSampler.Ends ends :
          List.of(
              CaseSampler.Ends.SAME,
              CaseSampler.Ends.BESIDE_A_CORNER,
              CaseSampler.Ends.OPPOSITE_CORNERS,
              CaseSampler.Ends.UNREACHABLE)) {
        cases.add(() -> sampler.draw(size, Walls.NONE, ends));
      }
    }
    if (sampler.variesWalls()) {
      addWalled(Size.MEDIUM, cases);
      cases.add(() -> sampler.draw(Size.SMALL, Walls.DENSE, CaseSampler.Ends.UNREACHABLE));
    }
    return cases;
  }

  /** Those on the largest boards that the limits allow. */
  List<Supplier<CaseWriter.Case>> large() {
    List<Supplier<CaseWriter.Case>> cases = new ArrayList<>();
    if (sampler.variesSize()) {
      boolean square = requireNonNull(sampler.limits.sizes()).square();
      for (Size size :
          square
              ? List.of(Size.GREATEST)
              : List.of(Size.LONGEST_WIDE, Size.LONGEST_TALL, Size.GREATEST)) {
        for (CaseSampler.Ends ends :
            List.of(
                CaseSampler.Ends.OPPOSITE_CORNERS,
                CaseSampler.Ends.OPPOSITE_CORNERS,
                CaseSampler.Ends.FARTHEST)) {
          cases.add(() -> sampler.draw(size, Walls.NONE, ends));
        }
      }
      if (sampler.variesWalls()) {
        addWalled(Size.GREATEST, cases);
      }
    }
    return cases;
  }

  private void addWalled(Size size, List<Supplier<CaseWriter.Case>> cases) {
    for (Walls walls : List.of(Walls.SPARSE, Walls.DENSE, Walls.MAZE, Walls.SERPENTINE)) {
      // Ends in the corners leave no gap in the walls of a corridor.
      cases.add(
          () ->
              farthestApart(
                  sampler.draw(size, walls, CaseSampler.Ends.OPPOSITE_CORNERS), SEARCHED_ON_EACH));
    }
    cases.add(() -> sampler.draw(size, Walls.AROUND_THE_TARGET, CaseSampler.Ends.ANY));
  }

  /**
   * Where the format fixes an end, or a piece stands on one of the pair, the target is the farthest
   * from the start that the case has then.
   */
  private CaseWriter.Case farthestApart(CaseWriter.Case one, long squares) {
    Diameter pair = maker.farPair(one, squares).orElse(null);
    if (pair == null || !one.board().isEmpty(pair.from())) {
      return sampler.byDistance(one, /* farthest= */ true);
    }
    CaseWriter.Case apart = maker.writer().fit(one.between(pair.from(), pair.to()));
    boolean isThatPair = apart.from().equals(pair.from()) && apart.to().equals(pair.to());
    return isThatPair && one.board().isEmpty(pair.to())
        ? apart
        : sampler.byDistance(apart, /* farthest= */ true);
  }

  /** Equal squares, the corners and their neighbours, the farthest pair and an unreachable one. */
  private List<Supplier<CaseWriter.Case>> ofOneBoard() {
    Box box = Boards.extent(sampler.usual.board());
    List<Square> corners =
        List.of(
            new Square(box.minX(), box.minY()),
            new Square(box.maxX(), box.maxY()),
            new Square(box.minX(), box.maxY()),
            new Square(box.maxX(), box.minY()));
    Square middle = new Square((box.minX() + box.maxX()) / 2, (box.minY() + box.maxY()) / 2);
    List<Supplier<CaseWriter.Case>> cases = new ArrayList<>();
    BiConsumer<Square, Square> add =
        (from, to) -> {
          if (box.contains(from.x(), from.y()) && box.contains(to.x(), to.y())) {
            CaseWriter.Case one = sampler.between(from, to);
            cases.add(() -> one);
          }
        };
    add.accept(corners.get(0), corners.get(0));
    cases.add(() -> sampler.draw(Size.SMALL, Walls.NONE, CaseSampler.Ends.SAME));
    for (Square corner : corners) {
      int inX = corner.x() == box.minX() ? 1 : -1;
      int inY = corner.y() == box.minY() ? 1 : -1;
      add.accept(corner, new Square(corner.x() + inX, corner.y() + inY));
      add.accept(new Square(corner.x() + inX, corner.y()), corner);
      add.accept(corner, corners.get(corners.indexOf(corner) ^ 1));
    }
    add.accept(corners.get(0), corners.get(2));
    add.accept(corners.get(0), corners.get(3));
    add.accept(middle, new Square(middle.x() + 1, middle.y() + 1));
    add.accept(middle, new Square(middle.x() + 2, middle.y() + 2));
    add.accept(middle, new Square(middle.x() + 1, middle.y()));
    cases.add(
        () ->
            farthestApart(
                sampler.draw(Size.SMALL, Walls.NONE, CaseSampler.Ends.ANY), SEARCHED_ON_THE_ONLY));
    cases.add(() -> sampler.draw(Size.SMALL, Walls.NONE, CaseSampler.Ends.UNREACHABLE));
    return cases;
  }
}
