package chesspath.adapters.file.problem;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import chesspath.adapters.file.problem.output.Facts;
import chesspath.adapters.file.problem.output.Output;
import chesspath.adapters.file.problem.output.OutputCompiler;
import chesspath.adapters.file.problem.output.OutputKeys;
import chesspath.adapters.file.problem.output.StepNames;
import chesspath.adapters.file.problem.template.Separators;
import chesspath.adapters.file.problem.template.SquareSpelling;
import chesspath.adapters.file.problem.template.Template;
import chesspath.adapters.file.yaml.Keys;
import chesspath.adapters.file.yaml.Yaml;
import chesspath.application.port.Overrides;
import chesspath.application.port.RecordField;
import chesspath.application.port.Source;
import chesspath.application.usecase.Setting;
import chesspath.domain.Board;
import chesspath.domain.Move;
import chesspath.domain.NotationException;
import chesspath.domain.notation.Blanks;
import chesspath.domain.notation.Coordinates;
import chesspath.domain.notation.SquareNames;
import chesspath.domain.notation.WrittenSquare;
import chesspath.domain.route.Safety;
import java.io.File;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;

/** Reads a problem file of schema 1, and names the line of any mistake. */
final class ProblemFileParser {
  private static final List<String> KEYS =
      List.of(
          ("schema title piece pieces board coordinates square header case until legend empty-lists from to blocked safe"
                  + " via collect nearest captures capture-all give-check solved unreachable output steps order between letter-case limits promises")
              .split(" ", -1));
  private static final List<String> LISTS =
      List.of("answers", "cases", "grid", "squares", "path", "steps", "distances");

  private final Keys keys;

  private ProblemFileParser(Yaml root) {
    // A later schema may have other keys, so its number is the better message.
    Yaml schema = root.entries(List.of()).get("schema");
    if (schema == null || !schema.text().equals("1")) {
      throw requireNonNullElse(schema, root)
          .mistake("expected 'schema: 1', which is the one that this version reads");
    }
    keys = new Keys(root, root.entries(KEYS));
  }

  static ProblemFile parse(Source source) {
    return new ProblemFileParser(Yaml.read(source))
        .problem(new File(source.name()).getName().replaceFirst("(?i)\\.ya?ml$", ""));
  }

  private ProblemFile problem(String name) {
    Coordinates coordinates = keys.value("coordinates", "xy", ProblemFileParser::coordinates);
    Board board =
        keys.value("board", "8x8", text -> new SquareNames(Board.parse(text), coordinates).board());
    SquareSpelling spelling =
        keys.has("square")
            ? keys.value("square", "", text -> SquareSpelling.parse(text, coordinates))
            : SquareSpelling.USUAL;
    PieceLetters letters = new PieceLetters(keys.entries("pieces", List.of()));
    InputCompiler compiler = compiledInput(letters, coordinates);
    Input input =
        compiler.input(
            keys.has("until") ? keys.value("until", "", ProblemFileParser::until) : null);
    keys.require(
        input.until() == null || !compiler.numbers().contains("cases"),
        "until",
        "'until' has no meaning where {cases} is read");
    keys.require(
        !board.isInfinite() || !compiler.hasGrid(), "board", "the infinite board has no {grid}");
    keys.require(
        !input.listsOpenSquares() || !(board.isInfinite() || compiler.hasGrid()),
        "case",
        "a list of open squares needs a finite board, and no {grid}");
    Pieces pieces = Pieces.read(keys.all().get("piece"), letters, compiler);
    Map<String, Move> steps =
        keys.has("steps") ? StepNames.read(keys.entries("steps", List.of())) : StepNames.usual();
    Overrides rules = rules(input).preferring(order(steps));

    Template solved =
        keys.value("solved", "{moves}", text -> OutputCompiler.checked(Template.parse(text)));
    boolean isTable = solved.has("distances");
    boolean listsQueries = input.hasGroup() || pieces.notations().size() > 1;
    keys.require(
        !isTable || !listsQueries, "solved", "{distances} are from one start, and for one piece");
    Ends ends = ends(compiler.ends(), isTable);
    Separators between = separators(listsQueries);
    Facts facts =
        new Facts(
            compiler.numbers(),
            compiler.namesInGroups(),
            isTable || listsQueries,
            isTable || ends.gives(Role.TO),
            spelling,
            between.path());
    Output output = new OutputKeys(keys, new OutputCompiler(facts, steps, between)).output(solved);
    keys.require(
        facts.hasTarget() || endsByItself(input, rules) || !output.tellsOfRoutes(),
        "case",
        nothingGives(Role.TO));
    return new ProblemFile(
        name,
        keys.value("title", name, text -> text),
        pieces,
        board,
        coordinates,
        spelling,
        input,
        ends,
        rules,
        output,
        between,
        compiler.limits(names -> keys.entries("limits", names)),
        Guarantees.read(keys.items("promises"), facts),
        keys.choice("letter-case", "exact", "any") == 1);
  }

  private InputCompiler compiledInput(PieceLetters letters, Coordinates coordinates) {
    Roles roles = new Roles();
    Legend legend = Legend.read(keys.entries("legend", List.of()), roles);
    keys.require(legend.roles().contains(Role.OPEN), "legend", "expected a sign for open squares");
    keys.require(
        keys.has("case"), "case", "expected the key 'case', with the template of one case");
    InputCompiler compiler =
        new InputCompiler(
            new InputCompiler.Style(
                roles,
                legend,
                letters,
                coordinates,
                separators(/* listsQueries= */ false),
                keys.choice("empty-lists", "omit", "keep") == 1));
    keys.value("header", "", compiler::withHeader);
    return keys.value("case", "", compiler::withCase);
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

  /** What a record could say of safety, walls and the goal. */
  private Overrides rules(Input input) {
    Overrides rules =
        Overrides.NONE.with(
            List.of(Safety.NONE, Safety.ALL, Safety.ON_THE_WAY)
                .get(keys.choice("safe", "no", "yes", "on-the-way")));
    for (String key : KEYS) {
      RecordField field = keys.has(key) ? RecordField.named(key) : null;
      if (field != null && field.shape() == RecordField.Shape.SQUARES) {
        keys.require(
            input.listed().stream().noneMatch(role -> role.name().equals(key)),
            key,
            "the input gives '" + key + "' already");
        rules = rules.with(field, squares(keys.items(key)));
      } else if (field != null && RecordField.OF_GOALS.contains(field)) {
        rules = rules.with(field, keys.choice(key, "no", "yes") == 1);
      }
    }
    return rules;
  }

  /** An item is one square such as "1 1", or several such as "c3 e5" or "1,1 2,2". */
  private static List<WrittenSquare> squares(List<Yaml> items) {
    return items.stream()
        .flatMap(
            item ->
                item
                    .as(
                        text ->
                            (text.matches("-?\\d+ +-?\\d+") ? List.of(text) : Blanks.words(text))
                                .stream().map(Ends::square).toList())
                    .stream())
        .map(WrittenSquare::of)
        .toList();
  }

  private static boolean endsByItself(Input input, Overrides rules) {
    return input.listed().contains(Role.COLLECT)
        || input.listed().contains(Role.NEAREST)
        || !Setting.standard().with(rules).needsTarget();
  }

  private Ends ends(Set<Role> read, boolean isTable) {
    Map<Role, String> fixed = new HashMap<>();
    for (Role role : List.of(Role.FROM, Role.TO)) {
      String key = role.name();
      if (keys.has(key)) {
        keys.require(!read.contains(role), key, "the input gives '" + key + "' already");
        fixed.put(role, keys.value(key, "", text -> Ends.key(text, role)));
      }
    }
    Ends ends = new Ends(read, fixed);
    keys.require(ends.gives(Role.FROM), "case", nothingGives(Role.FROM));
    keys.require(
        !isTable || !ends.gives(Role.TO),
        "solved",
        "{distances} are to every square, so there can be no 'to'");
    return ends;
  }

  private static String nothingGives(Role role) {
    String end = role.name();
    return "nothing gives '"
        + end
        + "'; expected {"
        + end
        + "}, a sign in the legend, or the key '"
        + end
        + "'";
  }

  private List<Move> order(Map<String, Move> steps) {
    List<String> names = keys.words("order");
    keys.require(
        steps.keySet().containsAll(names),
        "order",
        "expected some of the steps " + String.join(" ", steps.keySet()));
    return names.stream().map(name -> requireNonNull(steps.get(name))).toList();
  }

  private Separators separators(boolean listsQueries) {
    Map<String, Yaml> given = keys.entries("between", LISTS);
    BiFunction<String, String, Template> separator =
        (list, fallback) -> {
          Yaml value = given.get(list);
          if (value != null
              && List.of("answers", "cases", "distances").contains(list)
              && !value.text().matches("(?s).*\\s")) {
            throw value.mistake("expected text that ends in a space or a line end between " + list);
          }
          return Template.literal(value == null ? fallback : value.text());
        };
    Template answers = separator.apply("answers", "\n");
    return new Separators(
        answers,
        separator.apply(
            "cases",
            listsQueries && !answers.toString().contains("\n") ? "\n" : answers.toString()),
        separator.apply("grid", ""),
        separator.apply("squares", "\n"),
        separator.apply("path", " "),
        separator.apply("steps", " "),
        separator.apply("distances", " "));
  }
}
