package chesspath.domain.internal.goal;

import chesspath.domain.Chessman;
import chesspath.domain.Move;
import chesspath.domain.PackedSquare;
import chesspath.domain.internal.rules.Bystanders;
import chesspath.domain.internal.rules.MoveGenerator;
import chesspath.domain.internal.rules.Terrain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Asks the move generator about the board with all {@link Items} off it, and notes for each line
 * the items that must be gone before it is open. One answer then serves every state of the search.
 */
final class Lines {
  /** Hears of a square at the end of a line. */
  interface Visitor {
    void visit(long square, long itemsInTheWay);
  }

  /** An enemy's attack on the mover's king. */
  private record Threat(MoveGenerator moves, long attacker, long king, Condition when) {
    boolean isEndedOn(long square) {
      return square == attacker || moves.passes(attacker, king, square);
    }
  }

  private final MoveGenerator generator;
  private final Items items;
  private final Bystanders bystanders;
  private final Map<Long, Chessman> enemies = new HashMap<>();
  private final Map<Character, MoveGenerator> attacksByLetter = new TreeMap<>();
  private final List<Threat> threats = new ArrayList<>();

  Lines(MoveGenerator mover, Items items) {
    this.items = items;
    bystanders = mover.terrain().bystanders();
    Terrain fixed =
        Terrain.among(
            mover.terrain().board(),
            bystanders
                .harmless()
                .without(man -> (items.at(PackedSquare.of(man.square())) & items.enemies) != 0));
    generator = new MoveGenerator(mover.piece(), fixed);
    for (Chessman enemy : bystanders.enemies()) {
      enemies.put(PackedSquare.key(PackedSquare.of(enemy.square())), enemy);
      attacksByLetter.computeIfAbsent(
          enemy.letter(), letter -> new MoveGenerator(enemy.attacks(), fixed));
    }
    for (Chessman king : bystanders.ownKings()) {
      threats.addAll(attacksOn(PackedSquare.of(king.square())));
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
    return Stream.concat(
            attacksOn(square).stream(),
            threats.stream().filter(threat -> !threat.isEndedOn(square)))
        .map(Threat::when)
        .toList();
  }

  /** When the mover attacks an enemy king from a square. */
  List<Condition> checksFrom(long square) {
    List<Condition> checks = new ArrayList<>();
    trace(
        generator.piece().captures(),
        square,
        items.enemies,
        (end, inTheWay) -> {
          Chessman enemy = enemies.get(PackedSquare.key(end));
          if (enemy != null && enemy.isKing()) {
            checks.add(new Condition(inTheWay, 0));
          }
        });
    return checks;
  }

  private List<Threat> attacksOn(long square) {
    List<Threat> attacks = new ArrayList<>();
    attacksByLetter.forEach(
        (letter, moves) ->
            trace(
                moves.backward(),
                square,
                items.enemies,
                (end, inTheWay) -> {
                  Chessman enemy = enemies.get(PackedSquare.key(end));
                  if (enemy != null && enemy.letter() == letter) {
                    attacks.add(
                        new Threat(
                            moves,
                            end,
                            square,
                            new Condition(inTheWay, items.at(end) & items.enemies)));
                  }
                }));
    return attacks;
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
