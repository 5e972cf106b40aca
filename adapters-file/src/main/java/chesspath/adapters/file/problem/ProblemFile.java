package chesspath.adapters.file.problem;

import static java.util.Objects.requireNonNull;

import chesspath.application.port.CaseLimits;
import chesspath.application.port.Range;
import chesspath.application.port.TextBuffer;
import chesspath.domain.Board;
import chesspath.domain.Move;
import chesspath.domain.NotationException;
import chesspath.domain.Piece;
import chesspath.domain.Square;
import chesspath.domain.notation.Coordinates;
import chesspath.domain.notation.WrittenSquare;
import chesspath.domain.route.Safety;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a problem file says, checked. docs/problems.md explains each key.
 *
 * @param piece its notation, which may have placeholders for numbers
 * @param coordinates {@link Coordinates#USUAL} for letters
 * @param header with its line end, or empty
 * @param until null for one case, or where the header counts them
 * @param fixedEnds for {@code from} and {@code to}, where the input has none
 * @param steps the names of moves
 * @param order the moves that a path must prefer, or none
 */
record ProblemFile(
    String name,
    String title,
    Template piece,
    Board board,
    Coordinates coordinates,
    Template header,
    Template body,
    @Nullable String until,
    Legend legend,
    Map<String, String> fixedEnds,
    Safety safety,
    Template solved,
    Template unreachable,
    Map<String, Move> steps,
    List<Move> order,
    Separators between,
    Map<String, Range> limits,
    Set<CaseLimits.Promise> promises) {
  static final String END = "end";

  /** What stands between the items of each kind of list. */
  record Separators(
      Template answers,
      Template grid,
      Template squares,
      Template path,
      Template steps,
      Template distances) {}

  /** This problem on the board and in the coordinates that the user chose. */
  ProblemFile with(Board chosenBoard, Coordinates chosenCoordinates) {
    return new ProblemFile(
        name,
        title,
        piece,
        chosenBoard,
        chosenCoordinates,
        header,
        body,
        until,
        legend,
        fixedEnds,
        safety,
        solved,
        unreachable,
        steps,
        order,
        between,
        limits,
        promises);
  }

  Template input() {
    return header.followedBy(body);
  }

  /** Whether the answer is a table of distances, so that a case has a query for every square. */
  boolean asksForDistances() {
    return solved.has("distances");
  }

  boolean readsPiece() {
    return piece.parts().stream().anyMatch(part -> part.kind() == Template.Kind.PLACEHOLDER);
  }

  static boolean readsBoard(Template template) {
    return template.parts().stream()
        .anyMatch(
            part ->
                part.kind() == Template.Kind.PLACEHOLDER
                    && (part.is("grid")
                        || Placeholders.SIZES.contains(part.text())
                        || Placeholders.isSquares(part.text())));
  }

  /** The FEN letters of the enemies that an input can have. */
  String enemyLetters() {
    Template input = input();
    return new TreeMap<>(Placeholders.ENEMIES)
        .entrySet().stream()
            .filter(
                enemy ->
                    input.has(enemy.getKey())
                        || (input.has("grid") && legend.signOf(enemy.getKey()) >= 0))
            .map(enemy -> enemy.getValue().toString())
            .collect(Collectors.joining());
  }

  boolean hasAnswerALine() {
    return between.answers.parts().size() == 1
        && between.answers.parts().get(0).text().equals("\n");
  }

  /** The piece for the numbers of a case. Throws {@link NotationException}. */
  Piece piece(Map<String, Long> numbers) {
    TextBuffer notation = new TextBuffer();
    piece.write(
        notation,
        part -> {
          long number = requireNonNull(numbers.get(part.text()));
          // In Betza's notation a range of 0 has no limit, which no statement means by it.
          if (number == 0 && notation.toString().matches(".*[A-Z]")) {
            throw new NotationException(part + " is 0; expected a range from 1");
          }
          notation.add(number);
        });
    Piece parsed = Piece.parse(notation.toString());
    return order.isEmpty() ? parsed : parsed.preferring(order);
  }

  /** The square that the file fixes for {@code from} or {@code to} on a board, or null. */
  @Nullable WrittenSquare fixedEnd(String end, Board on) {
    String text = fixedEnds.get(end);
    if (text == null || !isCorner(text)) {
      return text == null ? null : WrittenSquare.of(text);
    }
    if (on.isInfinite()) {
      throw new NotationException("the infinite board has no " + text);
    }
    return new WrittenSquare.Fixed(
        new Square(
            text.endsWith("left") ? 0 : on.width() - 1,
            text.startsWith("top") ? on.height() - 1 : 0));
  }

  static boolean isCorner(String text) {
    return List.of("top-left", "top-right", "bottom-left", "bottom-right").contains(text);
  }
}
