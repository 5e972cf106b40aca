package chesspath.domain.internal.goal;

import chesspath.domain.Chessman;
import chesspath.domain.Move;
import chesspath.domain.PackedSquare;
import chesspath.domain.internal.rules.Attacks;
import chesspath.domain.internal.rules.Bystanders;
import chesspath.domain.internal.rules.MoveGenerator;
import chesspath.domain.internal.rules.Terrain;
import java.util.ArrayList;
import java.util.List;

/**
 * Asks the move generator about the board with all {@link Items} off it, and notes for each line
 * the items that must be gone before it is open. One answer then serves every state of the search.
 */
final class ConditionalMoves {
  /** Hears of a square at the end of a line. */
  interface Visitor {
    void visit(long square, long itemsInTheWay);
  }

  /** An enemy's attack on a square. */
  private record Threat(MoveGenerator moves, long attacker, long target, Condition when) {
    boolean isEndedOn(long square) {
      return square == attacker || moves.passes(attacker, target, square);
    }
  }

  private final MoveGenerator generator;
  private final Items items;
  private final Bystanders bystanders;
  private final Attacks attacks;

  /** The attacks on the mover's kings. */
  private final List<Threat> threats = new ArrayList<>();

  ConditionalMoves(MoveGenerator mover, Items items) {
    this.items = items;
    bystanders = mover.terrain().bystanders();
    Terrain fixed = mover.terrain().harmlessWithout(items.enemySquares());
    generator = new MoveGenerator(mover.piece(), fixed);
    attacks = new Attacks(fixed);
    for (Chessman man : bystanders.safe() ? bystanders.ownKings() : List.<Chessman>of()) {
      long king = PackedSquare.of(man.square());
      threats.addAll(fixed.isOccupied(king) ? attacksOn(king) : List.of());
    }
  }

  /** What never leaves the board. */
  Terrain fixed() {
    return generator.terrain();
  }

  /** Visits each square of the mover's moves, or of its captures. Stars stop its rides. */
  void forEachFrom(long square, boolean capturing, Visitor visitor) {
    trace(capturing ? generator.piece().captures() : generator.forward(), square, -1L, visitor);
  }

  /** When the mover may not land on a square, because it or its king would be attacked. */
  List<Condition> dangersOn(long square) {
    if (!bystanders.safe()) {
      return List.of();
    }
    List<Condition> dangers = new ArrayList<>();
    for (Threat attack : attacksOn(square)) {
      dangers.add(attack.when);
    }
    for (Threat threat : threats) {
      if (!threat.isEndedOn(square)) {
        dangers.add(threat.when);
      }
    }
    return dangers;
  }

  /** When the mover attacks an enemy king from a square. */
  List<Condition> checksFrom(long square) {
    List<Condition> checks = new ArrayList<>();
    trace(
        generator.piece().captures(),
        square,
        items.enemies,
        (end, inTheWay) -> {
          Chessman enemy = bystanders.enemyOn(end);
          if (enemy != null && enemy.isKing()) {
            checks.add(new Condition(inTheWay, 0));
          }
        });
    return checks;
  }

  private List<Threat> attacksOn(long square) {
    List<Threat> found = new ArrayList<>();
    for (Chessman kind : bystanders.enemyKinds()) {
      MoveGenerator moves = attacks.of(kind);
      trace(
          moves.backward(),
          square,
          items.enemies,
          (end, inTheWay) -> {
            Chessman enemy = bystanders.enemyOn(end);
            if (enemy != null && enemy.letter() == kind.letter()) {
              Condition when = new Condition(inTheWay, items.at(end) & items.enemies);
              found.add(new Threat(moves, end, square, when));
            }
          });
    }
    return found;
  }

  private void trace(List<Move> moves, long origin, long itemsThatStop, Visitor visitor) {
    for (Move move : moves) {
      long[] leapStart = {origin};
      long[] inTheWay = {0};
      generator.follow(
          move,
          origin,
          square -> {
            inTheWay[0] |=
                move.isLame() ? items.at(MoveGenerator.leg(leapStart[0], move)) & items.enemies : 0;
            visitor.visit(square, inTheWay[0]);
            inTheWay[0] |= items.at(square) & itemsThatStop;
            leapStart[0] = square;
            return false;
          });
    }
  }
}
