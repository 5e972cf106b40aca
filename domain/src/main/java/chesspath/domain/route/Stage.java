package chesspath.domain.route;

import static java.util.stream.Collectors.joining;

import chesspath.domain.PackedSquare;
import chesspath.domain.Square;
import chesspath.domain.internal.rules.MoveGenerator;
import chesspath.domain.internal.rules.SquareList;
import chesspath.domain.internal.rules.SquareSet;
import chesspath.domain.internal.rules.Terrain;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How far a route has got: what it has left to do, its piece's form, and the rules on the board as
 * it now is.
 */
final class Stage {
  /**
   * What is left to do.
   *
   * @param takeable the squares of the enemies that may still be taken on the way
   */
  record Left(List<Objective> objectives, List<Square> takeable) {
    Left after(Square landing) {
      List<Square> enemies = new ArrayList<>(takeable);
      return new Left(
          Stage.after(objectives, landing), enemies.remove(landing) ? enemies : takeable);
    }

    /** The objectives that await squares which are no items, such as via squares. */
    List<Objective> besidesItems() {
      List<Objective> others = new ArrayList<>(0);
      for (Objective objective : objectives) {
        if (!(objective instanceof Collect) && !objective.awaited().isEmpty()) {
          others.add(objective);
        }
      }
      return others;
    }
  }

  /**
   * What tells stages apart: the items that are left, all objectives but the stars, which are among
   * those, and the form.
   */
  record Key(long itemsLeft, List<Objective> others, Forms.Moves moves) {}

  final int number;
  final Left left;

  /** Its items have a bit for each of the route's stars and enemies. */
  final Key key;

  /** The board without the stars, which tells where the mover may land and what it attacks. */
  final Terrain terrain;

  private MoveGenerator @Nullable [] ways;

  /**
   * The stages that differ only in their form, by the ways that a move used and the rank that it
   * came to.
   */
  @Nullable Stage @Nullable [] otherForms;

  /**
   * The packed squares on which a landing leads to another stage. They are so few that a scan is
   * quickest.
   */
  private final long[] awaited;

  /** Their places within a tile of 8x8, which rule out most other squares at once. */
  private final long awaitedBits;

  /**
   * For each of those the number of that stage; 0, which no landing leads to, until it is known.
   */
  final int[] next;

  Stage(int number, Left left, Key key, Terrain terrain) {
    this.key = key;
    this.number = number;
    this.left = left;
    this.terrain = terrain;

    List<Square> squares = new ArrayList<>(left.takeable);
    for (Objective objective : left.objectives) {
      squares.addAll(objective.awaited());
    }
    awaited = SquareList.pack(squares);
    next = new int[awaited.length];
    long bits = 0;
    for (long square : awaited) {
      bits |= bit(square);
    }
    awaitedBits = bits;
  }

  /** The moves of each of the form's ways, among the stars that are left. */
  MoveGenerator[] ways() {
    if (ways == null) {
      List<Square> stars = Goal.squaresOf(Collect.class, left.objectives);
      Terrain starred = stars.isEmpty() ? terrain : terrain.withStars(SquareSet.of(stars));
      ways = key.moves.ways.clone();
      for (int way = 0; way < ways.length; way++) {
        ways[way] = ways[way].on(starred);
      }
    }
    return ways;
  }

  /** A bit for each way that can make a move. */
  int waysThatJoin(long from, long to) {
    int joining = 0;
    for (int way = 0; way < ways().length; way++) {
      joining |= ways()[way].isClear(from, to) ? 1 << way : 0;
    }
    return joining;
  }

  /** A square's place in {@link #next}, or -1 if a landing on it changes nothing. */
  int placeOf(long square) {
    for (int place = (awaitedBits & bit(square)) == 0 ? awaited.length : 0;
        place < awaited.length;
        place++) {
      if (awaited[place] == square) {
        return place;
      }
    }
    return -1;
  }

  private static long bit(long square) {
    return 1L << (PackedSquare.y(square) << 3 | (PackedSquare.x(square) & 7));
  }

  /** What is left of some objectives after a landing. */
  static List<Objective> after(List<Objective> objectives, Square landing) {
    if (objectives.isEmpty()) {
      return objectives;
    }
    List<Objective> left = new ArrayList<>(objectives);
    left.replaceAll(
        objective -> objective.awaited().contains(landing) ? objective.after(landing) : objective);
    return left;
  }
}
