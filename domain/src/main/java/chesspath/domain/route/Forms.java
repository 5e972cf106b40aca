package chesspath.domain.route;

import chesspath.domain.Move;
import chesspath.domain.PackedSquare;
import chesspath.domain.Piece;
import chesspath.domain.internal.geometry.Vector;
import chesspath.domain.internal.rules.MoveGenerator;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The forms that a piece takes in one search, each made ready once. */
final class Forms {
  /** A form with its moves. There is one for each form, so they are compared by identity. */
  final class Moves {
    final Form form;

    /** For each of the form's ways. */
    final MoveGenerator[] ways;

    /** Whether two of them may join the same squares. */
    final boolean overlap;

    private Moves(Form form) {
      this.form = form;
      List<Piece> pieces = form.ways();
      ways = new MoveGenerator[pieces.size()];
      Arrays.setAll(ways, way -> generatorOf(pieces.get(way)));
      overlap = ways.length > 1 && shareADirection(pieces);
    }

    Moves after(int used, Form.Rank landing) {
      return known.computeIfAbsent(form.after(used, landing), Moves::new);
    }
  }

  private final Mover mover;
  private final Map<Form, Moves> known = new HashMap<>();
  private final IdentityHashMap<Piece, MoveGenerator> generators = new IdentityHashMap<>(2);

  Forms(Mover mover) {
    this.mover = mover;
    generators.put(mover.piece(), mover.generator);
  }

  /** No later form is a fixed one, so the first need not be known again if it is. */
  Moves first(long start) {
    Form form = Form.first(mover.piece(), mover.rankOf(start));
    return form instanceof Form.Fixed ? new Moves(form) : known.computeIfAbsent(form, Moves::new);
  }

  private MoveGenerator generatorOf(Piece way) {
    return generators.computeIfAbsent(
        way, piece -> new MoveGenerator(piece, mover.generator.terrain()));
  }

  private static boolean shareADirection(List<Piece> ways) {
    List<Long> directions =
        ways.stream()
            .flatMap(
                way ->
                    Stream.concat(way.moves().stream(), way.captures().stream())
                        .map(Forms::direction)
                        .distinct())
            .toList();
    return Set.copyOf(directions).size() < directions.size();
  }

  private static long direction(Move move) {
    int divisor = (int) Vector.gcd(move.dx(), move.dy());
    return PackedSquare.of(move.dx() / divisor, move.dy() / divisor);
  }
}
