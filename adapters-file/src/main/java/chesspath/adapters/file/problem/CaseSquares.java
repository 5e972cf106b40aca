package chesspath.adapters.file.problem;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import chesspath.adapters.file.problem.template.Component;
import chesspath.application.port.CaseLimits;
import chesspath.application.port.CaseWriter;
import chesspath.application.port.Range;
import chesspath.domain.Board;
import chesspath.domain.Box;
import chesspath.domain.Chessman;
import chesspath.domain.PackedSquare;
import chesspath.domain.Square;
import chesspath.domain.notation.Coordinates;
import chesspath.domain.notation.SquareNames;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The squares that a writer lists for a case. A case has a board and two ends. Any further square
 * is made up from those, so the same case is always written in the same way.
 */
final class CaseSquares {
  private static final Set<CaseLimits.Promise> SQUARES_DIFFER =
      EnumSet.of(
          CaseLimits.Promise.DISTINCT,
          CaseLimits.Promise.DISTINCT_GOAL,
          CaseLimits.Promise.DISTINCT_WALLS,
          CaseLimits.Promise.DISTINCT_STARTS,
          CaseLimits.Promise.DISTINCT_TARGETS);
  private static final int TRIES = 60;
  private static final long LARGEST_SEARCHED = 1 << 22;

  private final ProblemFile problem;
  private final CaseWriter.Case one;
  private final Set<Square> used = new HashSet<>();
  private @Nullable Random random;
  private Square last;

  CaseSquares(ProblemFile problem, CaseWriter.Case one) {
    this.problem = problem;
    this.one = one;
    last = one.from();
  }

  Random random() {
    if (random == null) {
      random =
          new Random(
              PackedSquare.key(PackedSquare.of(one.from()))
                  + PackedSquare.key(~PackedSquare.of(one.to())) * one.board().width()
                  + one.numbers().hashCode());
      used.addAll(List.of(one.from(), one.to()));
    }
    return random;
  }

  /**
   * Where the problem promises that squares differ, how many can be made up without long trying.
   */
  long room() {
    boolean differ = !Collections.disjoint(problem.guarantees().promises(), SQUARES_DIFFER);
    return differ ? (long) one.board().width() * one.board().height() / 2 : Long.MAX_VALUE;
  }

  /**
   * Those that the case has itself. If the input has no target, that square is the first of the
   * goal.
   */
  List<Square> of(Role role) {
    return switch (role.kind()) {
      case OPEN -> open();
      case WALL -> one.board().walls();
      case FROM -> List.of(one.from());
      case TO -> List.of(one.to());
      case GOAL ->
          !problem.ends().read().contains(Role.TO) && !role.equals(Role.VIA)
              ? List.of(one.to())
              : List.of();
      case ENEMY ->
          enemies(role.equals(Role.SPELT_ENEMY) ? problem.input().speltEnemies() : List.of(role));
    };
  }

  private List<Square> enemies(List<Role> kinds) {
    Set<Character> letters =
        kinds.stream().map(kind -> requireNonNull(kind.enemy()).letter()).collect(toSet());
    return one.board().position().stream()
        .flatMap(position -> position.men().stream())
        .filter(man -> letters.contains(man.letter()))
        .map(Chessman::square)
        .toList();
  }

  /**
   * The ends, and some share of the squares around them. Each square decides for itself, so that
   * little changes as a case shrinks.
   */
  private List<Square> open() {
    Box box =
        Box.at(PackedSquare.of(one.from()))
            .with(PackedSquare.of(one.to()))
            .grown(2, Box.of(one.board()));
    long tenths =
        one.board().hasWalls()
            ? 10
            : 4 + Math.floorMod(PackedSquare.key(PackedSquare.of(one.to())) >> 32, 7);
    List<Square> open = new ArrayList<>();
    for (int y = box.minY(); y <= box.maxY() && box.hasAtMost(LARGEST_SEARCHED); y++) {
      for (int x = box.minX(); x <= box.maxX(); x++) {
        Square square = new Square(x, y);
        if (square.equals(one.from())
            || square.equals(one.to())
            || (!one.board().isWall(x, y)
                && new SplittableRandom(PackedSquare.of(x, y)).nextInt(10) < tenths)) {
          open.add(square);
        }
      }
    }
    return open;
  }

  /** An open square that is new, if one is found soon. Half of them are near the one before. */
  Square another(Role role, Function<String, @Nullable Long> numbers) {
    Box area = area(problem, role, one.names(), numbers);
    // Only on an open board is a route of any length quick to find.
    boolean mayBeFar =
        area.hasAtMost(LARGEST_SEARCHED) || (role.isEnd() && !one.board().hasWalls());
    for (int tries = 0; tries < TRIES && area.width() > 0 && area.height() > 0; tries++) {
      Box near = Box.at(PackedSquare.of(last)).grown(2L << random().nextInt(3), area);
      Box box =
          (mayBeFar && random().nextBoolean()) || near.width() < 1 || near.height() < 1
              ? area
              : near;
      Square square =
          new Square(
              box.minX() + random().nextInt((int) box.width()),
              box.minY() + random().nextInt((int) box.height()));
      if (one.board().isEmpty(square)) {
        last = square;
        if (used.add(square)) {
          break;
        }
      }
    }
    return last;
  }

  /** The part of a board that the limits leave for the squares of a role. */
  static Box area(
      ProblemFile problem, Role role, SquareNames names, Function<String, @Nullable Long> numbers) {
    Range any = new Range(-Board.MAX_SIDE, Board.MAX_SIDE);
    if (!names.readsPairs() || names.coordinates() == Coordinates.USUAL) {
      return Box.of(names.board());
    }
    Range first = problem.limits().of(role, Component.FIRST, numbers, any);
    Range second = problem.limits().of(role, Component.SECOND, numbers, any);
    return Box.at(names.locate((int) any.clamp(first.least()), (int) any.clamp(second.least())))
        .with(names.locate((int) any.clamp(first.most()), (int) any.clamp(second.most())))
        .grown(0, Box.of(names.board()));
  }
}
