package chesspath.adapters.file.problem;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import chesspath.application.port.CaseLimits;
import chesspath.application.port.Range;
import chesspath.application.port.Source;
import chesspath.domain.Board;
import chesspath.domain.Move;
import chesspath.domain.NotationException;
import chesspath.domain.notation.Coordinates;
import chesspath.domain.notation.SquareNames;
import chesspath.domain.notation.WrittenSquare;
import chesspath.domain.route.Safety;
import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reads a problem file of schema 1, and names the line of any mistake. */
final class ProblemFileParser {
  private static final List<String> KEYS =
      List.of(
          "schema title piece board coordinates header case until legend from to safe solved unreachable steps order between limits promises"
              .split(" ", -1));
  private static final List<String> LISTS =
      List.of("answers", "grid", "squares", "path", "steps", "distances");

  private final Yaml root;
  private final Map<String, Yaml> keys;

  private ProblemFileParser(Yaml root) {
    this.root = root;
    // A later schema may have other keys, so its number is the better message.
    Yaml schema = root.entries(List.of()).get("schema");
    if (schema == null || !schema.text().equals("1")) {
      throw requireNonNullElse(schema, root)
          .mistake("expected 'schema: 1', which is the one that this version reads");
    }
    keys = root.entries(KEYS);
  }

  static ProblemFile parse(Source source) {
    return new ProblemFileParser(Yaml.read(source))
        .problem(new File(source.name()).getName().replaceFirst("(?i)\\.ya?ml$", ""));
  }

  private ProblemFile problem(String name) {
    Coordinates coordinates = value("coordinates", "xy", ProblemFileParser::coordinates);
    Board board =
        value("board", "8x8", text -> new SquareNames(Board.parse(text), coordinates).board());
    Legend legend = Legend.read(entries("legend", List.of()));
    require(legend.signOf("open") >= 0, "legend", "expected a sign for open squares");
    Placeholders known = new Placeholders(legend, coordinates);
    if (!keys.containsKey("case")) {
      throw root.mistake("expected the key 'case', with the template of one case");
    }
    Template header = lines(template("header", "", part -> known.addInput(part, true)));
    Template body = lines(template("case", "", part -> known.addInput(part, false)));
    require(
        body.parts().stream().anyMatch(part -> part.kind() == Template.Kind.PLACEHOLDER),
        "case",
        "expected a placeholder such as {from}");
    require(
        !keys.containsKey("until") || !header.has("cases"),
        "until",
        "'until' has no meaning where {cases} is read");
    require(
        !board.isInfinite() || !header.followedBy(body).has("grid"),
        "board",
        "the infinite board has no {grid}");
    Template solved = template("solved", "{moves}", part -> known.checkOutput(part, true));
    checkAnswer(solved);
    Map<String, Move> steps =
        keys.containsKey("steps") ? StepNames.read(entries("steps", List.of())) : StepNames.usual();
    ProblemFile problem =
        new ProblemFile(
            name,
            value("title", name, text -> text),
            template("piece", "knight", known::checkNumber),
            board,
            coordinates,
            header,
            body,
            keys.containsKey("until") ? value("until", "", ProblemFileParser::until) : null,
            legend,
            fixedEnds(known, solved.has("distances")),
            value("safe", "no", ProblemFileParser::safety),
            solved,
            template("unreachable", "-1", part -> known.checkOutput(part, false)),
            steps,
            order(steps),
            separators(),
            limits(known),
            promises());
    value("piece", "", text -> problem.piece(leastNumbers(problem)));
    return problem;
  }

  private <T> T value(String key, String fallback, Function<String, T> parser) {
    Yaml value = keys.get(key);
    return value == null ? parser.apply(fallback) : value.as(parser);
  }

  private void require(boolean holds, String key, String otherwise) {
    if (!holds) {
      throw keys.getOrDefault(key, root).mistake(otherwise);
    }
  }

  private Map<String, Yaml> entries(String key, List<String> allowed) {
    Yaml mapping = keys.get(key);
    return mapping == null ? Map.of() : mapping.entries(allowed);
  }

  private List<String> words(String key) {
    Yaml list = keys.get(key);
    return list == null ? List.of() : list.words();
  }

  private Template template(String key, String fallback, Consumer<Template.Part> check) {
    Template template = value(key, fallback, Template::parse);
    int lines = 0;
    for (Template.Part part : template.parts()) {
      lines += (int) part.text().chars().filter(character -> character == '\n').count();
      try {
        if (part.kind() == Template.Kind.PLACEHOLDER) {
          check.accept(part);
        }
      } catch (NotationException bad) {
        throw keys.getOrDefault(key, root).mistake(bad.reason(), lines);
      }
    }
    return template;
  }

  /**
   * An input template, ending in one line end more than a block of YAML shows. Blanks before one
   * are slips.
   */
  private static Template lines(Template template) {
    List<Template.Part> parts = new ArrayList<>(template.parts());
    if (!parts.isEmpty()) {
      Template.Part last = parts.get(parts.size() - 1);
      String space =
          last.kind() == Template.Kind.SPACE ? parts.remove(parts.size() - 1).text() : "";
      parts.add(new Template.Part(Template.Kind.SPACE, space.contains("\n") ? space : "\n", ""));
    }
    parts.replaceAll(
        part ->
            part.kind() == Template.Kind.SPACE
                ? new Template.Part(part.kind(), part.text().replaceAll("[ \t]+\n", "\n"), "")
                : part);
    return new Template(parts);
  }

  private void checkAnswer(Template solved) {
    List<String> answers =
        solved.parts().stream()
            .filter(part -> part.kind() == Template.Kind.PLACEHOLDER)
            .map(Template.Part::text)
            .filter(Placeholders.ANSWERS::contains)
            .toList();
    require(
        !solved.has("distances") || answers.size() == 1,
        "solved",
        "{distances} cannot stand with another part of an answer");
    require(
        answers.stream().filter(List.of("path", "steps")::contains).count() <= 1,
        "solved",
        "expected one of {path} and {steps}, once");
    require(
        answers.stream().filter(List.of("moves", "squares")::contains).count() <= 1,
        "solved",
        "expected one of {moves} and {squares}, once");
  }

  private static Coordinates coordinates(String text) {
    try {
      return text.equals("letters") ? Coordinates.USUAL : Coordinates.parse(text);
    } catch (NotationException bad) {
      throw new NotationException(bad.reason() + ", or letters");
    }
  }

  private static String until(String text) {
    if (text.isBlank()) {
      throw new NotationException(
          "expected 'end', or the text that ends the input, such as \"0 0\"");
    }
    return text.strip();
  }

  private static Safety safety(String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "no", "false" -> Safety.NONE;
      case "on-the-way" -> Safety.ON_THE_WAY;
      case "yes", "true" -> Safety.ALL;
      default -> throw new NotationException("expected yes, no or on-the-way for 'safe'");
    };
  }

  private Map<String, String> fixedEnds(Placeholders known, boolean distances) {
    Map<String, String> ends = new HashMap<>();
    for (String end : List.of("from", "to")) {
      long parts = known.partsOf(end);
      require(parts != 1, "case", "only one part of {" + end + "} is read; expected both");
      require(parts == 0 || !keys.containsKey(end), end, "the input gives '" + end + "' already");
      if (distances && end.equals("to")) {
        require(
            parts == 0 && !keys.containsKey(end),
            "solved",
            "{distances} are to every square, so there can be no 'to'");
      } else if (parts == 0) {
        require(
            keys.containsKey(end),
            "case",
            "nothing gives '"
                + end
                + "'; expected {"
                + end
                + "}, a sign in the legend, or the key '"
                + end
                + "'");
        ends.put(end, value(end, "", ProblemFileParser::fixedSquare));
      }
    }
    return ends;
  }

  private static String fixedSquare(String text) {
    String square = text.strip().replaceFirst("^(-?\\d+) +(-?\\d+)$", "$1,$2");
    if (!ProblemFile.isCorner(square)
        && WrittenSquare.of(square) instanceof WrittenSquare.Malformed) {
      throw new NotationException(
          "expected a square such as \"1 1\" or e4, or top-left, top-right, bottom-left or bottom-right");
    }
    return square;
  }

  private List<Move> order(Map<String, Move> steps) {
    List<String> names = words("order");
    require(
        steps.keySet().containsAll(names),
        "order",
        "expected some of the steps " + String.join(" ", steps.keySet()));
    return names.stream().map(name -> requireNonNull(steps.get(name))).toList();
  }

  private ProblemFile.Separators separators() {
    Map<String, Yaml> given = entries("between", LISTS);
    BiFunction<String, String, Template> separator =
        (list, fallback) -> {
          Yaml value = given.get(list);
          if (value != null
              && List.of("answers", "distances").contains(list)
              && !value.text().matches("(?s).*\\s")) {
            throw value.mistake("expected text that ends in a space or a line end between " + list);
          }
          return Template.literal(value == null ? fallback : value.text());
        };
    return new ProblemFile.Separators(
        separator.apply("answers", "\n"),
        separator.apply("grid", ""),
        separator.apply("squares", "\n"),
        separator.apply("path", " "),
        separator.apply("steps", " "),
        separator.apply("distances", " "));
  }

  private Map<String, Range> limits(Placeholders known) {
    Map<String, Range> limits = new LinkedHashMap<>();
    entries("limits", known.limitable())
        .forEach((name, range) -> limits.put(name, range.as(Ranges::parse)));
    return limits;
  }

  private Set<CaseLimits.Promise> promises() {
    List<String> words = words("promises");
    require(
        List.of("distinct", "reachable", "unattacked").containsAll(words),
        "promises",
        "expected some of distinct, reachable and unattacked");
    return words.stream()
        .map(word -> CaseLimits.Promise.valueOf(word.toUpperCase(Locale.ROOT)))
        .collect(Collectors.toSet());
  }

  /** Numbers with which to try the piece's notation. */
  private static Map<String, Long> leastNumbers(ProblemFile problem) {
    Map<String, Long> numbers = new HashMap<>();
    problem.piece().parts().forEach(part -> numbers.put(part.text(), 1L));
    return numbers;
  }
}
