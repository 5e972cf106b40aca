package chesspath.adapters.file.problem;

import chesspath.domain.NotationException;
import chesspath.domain.notation.Coordinates;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The names of placeholders, and which templates may have which. */
final class Placeholders {
  /** The enemies that a placeholder or a legend can name, with their FEN letters. */
  static final Map<String, Character> ENEMIES =
      Map.of("king", 'k', "queen", 'q', "rook", 'r', "bishop", 'b', "knight", 'n', "pawn", 'p');

  static final List<String> SIZES = List.of("side", "width", "height");
  static final List<String> ANSWERS =
      List.of("moves", "squares", "count", "path", "steps", "distances");

  private final Legend legend;
  private final Coordinates coordinates;
  private final Set<String> read = new LinkedHashSet<>();
  private final Set<String> numbers = new LinkedHashSet<>();

  Placeholders(Legend legend, Coordinates coordinates) {
    this.legend = legend;
    this.coordinates = coordinates;
  }

  /** Whether a name is {@code from} or {@code to}, or a part of one such as {@code from.1}. */
  static boolean isEnd(String name) {
    return switch (name) {
      case "from", "to", "from.1", "from.2", "to.1", "to.2" -> true;
      default -> false;
    };
  }

  /**
   * Whether a name is that of a list of squares. An enemy's name with no count is a list of one.
   */
  static boolean isSquares(String name) {
    return name.equals("walls") || ENEMIES.containsKey(name);
  }

  /** Takes the next placeholder of the header or the case. Throws {@link NotationException}. */
  void addInput(Template.Part part, boolean inHeader) {
    String name = part.text();
    require(
        !ANSWERS.contains(name) && !name.equals("case"),
        part,
        "is for the output; give this number another name");
    require(
        isEnd(name) || !name.contains("."),
        part,
        "is unknown; only {from} and {to} have the parts .1 and .2");
    require(inHeader || !name.equals("cases"), part, "belongs in the header");
    require(
        isSquares(name) || part.argument().isEmpty(),
        part,
        "takes no count; only {walls:n} and enemies such as {rook:n} do");
    require(
        !name.equals("walls") || !part.argument().isEmpty(),
        part,
        "needs a count, as in {walls:n}");
    require(
        part.argument().isEmpty() || numbers.contains(part.argument()),
        part,
        "needs {" + part.argument() + "} to be read before it");
    require(
        !name.contains(".") || coordinates != Coordinates.INDEX,
        part,
        "has no meaning where a square is one number");
    require(!SIZES.contains(name) || !read.contains("grid"), part, "must be read before {grid}");
    for (String value : valuesOf(name)) {
      require(read.add(value), part, "reads " + value + " a second time");
    }
    if (!isEnd(name) && !isSquares(name) && !name.equals("grid")) {
      numbers.add(name);
    }
  }

  private List<String> valuesOf(String name) {
    return switch (name) {
      case "side" -> List.of("width", "height");
      case "from", "to" -> List.of(name + ".1", name + ".2");
      case "grid" ->
          Stream.concat(
                  Stream.of(name),
                  Stream.of("from", "to")
                      .filter(end -> legend.signOf(end) >= 0)
                      .flatMap(end -> valuesOf(end).stream()))
              .toList();
      default -> List.of(name);
    };
  }

  /** Checks a placeholder of an output template. Throws {@link NotationException}. */
  void checkOutput(Template.Part part, boolean solved) {
    String name = part.text();
    require(solved || !ANSWERS.contains(name), part, "has no value where there is no route");
    require(
        part.argument().isEmpty()
            && (ANSWERS.contains(name)
                || isEnd(name)
                || name.equals("case")
                || numbers.contains(name)),
        part,
        "is unknown; expected {"
            + String.join("}, {", ANSWERS)
            + "}, {case}, {from}, {to} or a number of the input");
  }

  /** Checks a placeholder of the piece. Throws {@link NotationException}. */
  void checkNumber(Template.Part part) {
    require(numbers.contains(part.text()), part, "is no number of the input");
  }

  /** How many of the two parts of {@code from} or {@code to} the input gives. */
  long partsOf(String end) {
    return valuesOf(end).stream().filter(read::contains).count();
  }

  /** The names that {@code limits} may have. */
  List<String> limitable() {
    Set<String> names = new LinkedHashSet<>(numbers);
    names.addAll(
        List.of(
            "cases", "area", "walls", "enemies", "from", "to", "from.1", "from.2", "to.1", "to.2"));
    return List.copyOf(names);
  }

  private static void require(boolean holds, Template.Part part, String otherwise) {
    if (!holds) {
      throw new NotationException(part + " " + otherwise);
    }
  }
}
