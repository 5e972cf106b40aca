package chesspath.adapters.file.picture;

import chesspath.application.port.Result;
import chesspath.domain.Piece;
import chesspath.domain.Refusal;
import chesspath.domain.Square;
import chesspath.domain.route.MadeMove;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The answer to an exercise in words, with its moves in chess notation where the piece has one. */
record KeySentence(Result route, Wording words) {
  private static final int MOST_MOVES = 40;

  /** Counting takes time in the square of the moves. */
  private static final int LONGEST_COUNTED = 1000;

  private static final BigInteger MOST_STATED = BigInteger.valueOf(999_999);

  String text() {
    if (route.moves() < 0) {
      return words.text("impossible");
    }
    return words.text(
            route.moves() == 1 ? "key-of-one-move" : "key",
            Map.of("count", String.valueOf(route.moves()), "moves", moves()))
        + otherRoutes();
  }

  private String moves() {
    List<Square> path = route.path();
    if (path.isEmpty()) {
      return words.text("too-long");
    }
    boolean hasNotation =
        route.moves() > 0
            && route.names().isLettered()
            && words.wordFor("letters", route.piece()).isPresent();
    List<String> all =
        hasNotation
            ? route.mover().movesOf(path, route.goal()).stream().map(this::notation).toList()
            : path.stream().map(route.names()::name).toList();
    return String.join(" ", all.subList(0, Math.min(all.size(), MOST_MOVES)))
        + (all.size() > MOST_MOVES ? " …" : "");
  }

  private String notation(MadeMove move) {
    return letter(move.piece())
        + origin(move)
        + (move.captures() ? words.text("takes") : "")
        + move.to().algebraic()
        + move.promotion().map(piece -> words.text("promotes") + letter(piece)).orElse("")
        + (move.givesCheck() ? words.text("check") : "");
  }

  private String letter(Piece piece) {
    return words.wordFor("letters", piece).orElseThrow();
  }

  /**
   * As little of the start as tells the mover from its rivals. A pawn's capture always has the
   * file.
   */
  private static String origin(MadeMove move) {
    Square from = move.from();
    if (move.piece().isPawn() ? !move.captures() : move.rivals().isEmpty()) {
      return "";
    }
    if (move.rivals().stream().noneMatch(rival -> rival.x() == from.x())) {
      return Square.fileName(from.x());
    }
    return move.rivals().stream().noneMatch(rival -> rival.y() == from.y())
        ? String.valueOf(from.y() + 1)
        : from.algebraic();
  }

  private String otherRoutes() {
    BigInteger count = count();
    if (count == null) {
      return " " + words.text("unknown-routes");
    }
    if (count.equals(BigInteger.ONE)) {
      return "";
    }
    return " "
        + (count.compareTo(MOST_STATED) > 0
            ? words.text("many-routes")
            : words.text("other-routes", Map.of("count", count.toString())));
  }

  private @Nullable BigInteger count() {
    try {
      return route.moves() > LONGEST_COUNTED ? null : route.inquiry().count();
    } catch (Refusal pastItsLimit) {
      return null;
    }
  }
}
