package chesspath.application.service.testgen;

import chesspath.application.port.CaseLimits;
import chesspath.application.port.CaseWriter;
import chesspath.domain.Board;
import chesspath.domain.Chessman;
import chesspath.domain.Square;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Simpler forms of a case, the boldest first. Each is made only when it is asked for. */
final class Reductions {
  /** Up to here every rank and file is tried for removal. */
  private static final int SMALL_SIDE = 12;

  private static final int MOST_PARTS = 64;

  private Reductions() {}

  /** How far apart a case's ends are along the longer axis. */
  static long span(CaseWriter.Case one) {
    return Math.max(
        Math.abs((long) one.from().x() - one.to().x()),
        Math.abs((long) one.from().y() - one.to().y()));
  }

  /** What shrinking lessens, the weightiest first. */
  static long[] measure(CaseWriter.Case one) {
    Square from = one.from();
    Square to = one.to();
    return new long[] {
      one.board().isInfinite() ? 0 : (long) one.board().width() * one.board().height(),
      one.board().walls().size() + (long) Boards.men(one.board()).size(),
      one.numbers().values().stream().mapToLong(Math::abs).sum(),
      Math.abs((long) from.x() - to.x()) + Math.abs((long) from.y() - to.y()),
      Math.abs((long) from.x())
          + Math.abs((long) from.y())
          + Math.abs((long) to.x())
          + Math.abs((long) to.y())
    };
  }

  static List<Supplier<CaseWriter.Case>> smallerBoards(CaseWriter.Case one, CaseLimits limits) {
    List<Supplier<CaseWriter.Case>> smaller = new ArrayList<>();
    CaseLimits.Sizes sizes = limits.sizes();
    if (sizes == null) {
      return smaller;
    }
    int width = one.board().width();
    int height = one.board().height();
    int spareFiles = (int) (width - sizes.width().least());
    int spareRanks = (int) (height - sizes.height().least());
    for (int shift = 0; Math.max(spareFiles, spareRanks) >> shift > 0; shift++) {
      int files = spareFiles >> shift;
      int ranks = spareRanks >> shift;
      for (int x : places(width, files, one.from().x(), one.to().x())) {
        for (int y :
            sizes.square() ? places(height, ranks, one.from().y(), one.to().y()) : List.of(0)) {
          smaller.add(() -> without(one, x, files, y, sizes.square() ? ranks : 0));
        }
      }
      for (int y :
          sizes.square()
              ? List.<Integer>of()
              : places(height, ranks, one.from().y(), one.to().y())) {
        smaller.add(() -> without(one, 0, 0, y, ranks));
      }
    }
    return smaller;
  }

  /**
   * Where to cut so many lines out: at either edge, between the ends, or on a small board anywhere.
   */
  private static Collection<Integer> places(int side, int lines, int from, int to) {
    Set<Integer> places =
        new LinkedHashSet<>(
            List.of(side - lines, 0, Math.min(Math.min(from, to) + 1, side - lines)));
    if (lines == 1 && side <= SMALL_SIDE) {
      IntStream.range(0, side).forEach(places::add);
    }
    return lines == 0 ? List.of() : places;
  }

  private static CaseWriter.Case without(CaseWriter.Case one, int x, int files, int y, int ranks) {
    Board size = Board.of(one.board().width() - files, one.board().height() - ranks);
    UnaryOperator<Square> moved =
        square ->
            new Square(
                after(square.x(), x, files, size.width()),
                after(square.y(), y, ranks, size.height()));
    Square from = moved.apply(one.from());
    Square to = moved.apply(one.to());
    Predicate<Square> stays =
        square ->
            (square.x() < x || square.x() >= x + files)
                && (square.y() < y || square.y() >= y + ranks)
                && !List.of(from, to).contains(moved.apply(square));
    return one.between(from, to)
        .on(
            Boards.like(
                size,
                one.board().walls().stream().filter(stays).map(moved).toList(),
                Boards.men(one.board()).stream()
                    .filter(man -> stays.test(man.square()))
                    .map(man -> man.movedTo(moved.apply(man.square())))
                    .toList()));
  }

  private static int after(int line, int firstCut, int lines, int newSide) {
    return Math.min(newSide - 1, line < firstCut ? line : Math.max(firstCut, line - lines));
  }

  static List<Supplier<CaseWriter.Case>> fewerObstacles(CaseWriter.Case one, CaseLimits limits) {
    List<Supplier<CaseWriter.Case>> fewer = new ArrayList<>();
    List<Square> walls = one.board().walls();
    List<Chessman> men = Boards.men(one.board());
    for (Supplier<List<Square>> rest :
        withoutAPart(limits.walls().most() > 0 ? walls : List.<Square>of())) {
      fewer.add(() -> one.on(Boards.like(one.board(), rest.get(), men)));
    }
    for (Supplier<List<Chessman>> rest :
        withoutAPart(limits.enemies().most() > 0 ? men : List.<Chessman>of())) {
      fewer.add(() -> one.on(Boards.like(one.board(), walls, rest.get())));
    }
    return fewer;
  }

  /**
   * A list without all of it, then without each half, each quarter and so on, as in delta
   * debugging.
   */
  static <T> List<Supplier<List<T>>> withoutAPart(List<T> items) {
    List<Supplier<List<T>>> lists = new ArrayList<>();
    for (int size = items.size();
        size > 0 && items.size() / size <= MOST_PARTS;
        size = size == 1 ? 0 : (size + 1) / 2) {
      for (int start = 0; start < items.size(); start += size) {
        List<T> before = items.subList(0, start);
        List<T> after = items.subList(Math.min(items.size(), start + size), items.size());
        lists.add(() -> Stream.concat(before.stream(), after.stream()).toList());
      }
    }
    return lists;
  }

  static List<Supplier<CaseWriter.Case>> smallerNumbers(CaseWriter.Case one, CaseLimits limits) {
    List<Supplier<CaseWriter.Case>> smaller = new ArrayList<>();
    limits
        .numbers()
        .forEach(
            (name, range) -> {
              long value = one.numbers().getOrDefault(name, range.least());
              for (long cut = value - range.least(); cut > 0; cut /= 2) {
                Map<String, Long> numbers = new HashMap<>(one.numbers());
                numbers.put(name, value - cut);
                smaller.add(() -> new CaseWriter.Case(one.names(), one.from(), one.to(), numbers));
              }
            });
    return smaller;
  }

  /** The ends nearer each other, and then both nearer the first square. */
  static List<Supplier<CaseWriter.Case>> nearerEnds(CaseWriter.Case one) {
    List<Supplier<CaseWriter.Case>> nearer = new ArrayList<>();
    Square from = one.from();
    Square to = one.to();
    for (int[] step : steps((long) to.x() - from.x(), (long) to.y() - from.y())) {
      nearer.add(() -> one.between(from, new Square(to.x() - step[0], to.y() - step[1])));
      nearer.add(() -> one.between(new Square(from.x() + step[0], from.y() + step[1]), to));
    }
    for (int[] step : steps(nearerToZero(from.x(), to.x()), nearerToZero(from.y(), to.y()))) {
      nearer.add(
          () ->
              one.between(
                  new Square(from.x() - step[0], from.y() - step[1]),
                  new Square(to.x() - step[0], to.y() - step[1])));
    }
    return nearer;
  }

  private static long nearerToZero(int one, int other) {
    return Math.abs(one) < Math.abs(other) ? one : other;
  }

  /** Parts of a displacement, from all of it down to one square, along both axes and along each. */
  private static List<int[]> steps(long dx, long dy) {
    List<int[]> steps = new ArrayList<>();
    for (long x = dx, y = dy; x != 0 || y != 0; x /= 2, y /= 2) {
      steps.addAll(
          List.of(new int[] {(int) x, (int) y}, new int[] {(int) x, 0}, new int[] {0, (int) y}));
    }
    // Many faults depend on a square's colour, which two squares along one axis keep.
    steps.addAll(
        List.of(
            new int[] {2 * Long.signum(dx), 0},
            new int[] {0, 2 * Long.signum(dy)},
            new int[] {Long.signum(dx), Long.signum(dy)}));
    return steps;
  }
}
